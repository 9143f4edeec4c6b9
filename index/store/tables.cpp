#include "index/store/tables.h"

#include <rocksdb/db.h>
#include <rocksdb/sst_file_writer.h>
#include <rocksdb/table.h>
#include <sys/resource.h>

#include <algorithm>
#include <future>

#include "index/store/environment.h"
#include "index/store/manifest.h"
#include "sang/error.h"

namespace sang {
namespace {

constexpr std::array<const char*, kTables> kNames{"default", "catalog", "texts", "vectors"};

// RocksDB would otherwise leave a log file for each time that it is opened.
class NoLog : public rocksdb::Logger {
 public:
  NoLog() : Logger(rocksdb::InfoLogLevel::NUM_INFO_LOG_LEVELS) {}
  void Logv(const char* /*format*/, va_list /*arguments*/) override {}
  using Logger::Logv;
};

// Most of the process's file handles are left for the documents that it reads.
int most_open_files() {
  constexpr rlim_t kEnough = 64;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<int>(std::min(kEnough, limit.rlim_cur / 4));
}

std::filesystem::path draft_of(const std::filesystem::path& folder, std::size_t table) {
  return folder / (std::string(kNames[table]) + ".incoming");
}

rocksdb::Options options_for(Table table) {
  rocksdb::Options options;
  options.env = rocks_environment();
  options.create_if_missing = options.create_missing_column_families = true;
  options.info_log = std::make_shared<NoLog>();
  options.max_file_opening_threads = 1;
  options.max_open_files = most_open_files();
  options.table_cache_numshardbits = 0;  // Each shard would keep a file open, whatever the limit.
  options.db_host_id.clear();
  options.stats_dump_period_sec = options.stats_persist_period_sec = 0;
  options.skip_stats_update_on_db_open = true;
  options.allow_fallocate = false;
  // A command would exit before one finished: see tidy().
  options.disable_auto_compactions = true;
  // To erase one document, the file that holds it is rewritten.
  options.target_file_size_base = 16 << 20;
  options.compression = table == Table::texts ? rocksdb::kLZ4Compression : rocksdb::kNoCompression;

  rocksdb::BlockBasedTableOptions blocks;
  blocks.block_size = 32 << 10;
  blocks.checksum = rocksdb::kXXH3;
  blocks.no_block_cache = true;  // Reads are scans, which the system's cache serves.
  options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(blocks));
  return options;
}

// Each opening for writing starts a log. Only a flush retires one, and sorted files need no flush.
void remove_empty_logs(const std::filesystem::path& folder) {
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(folder, error)) {
    if (file.path().extension() == ".log" && file.file_size(error) == 0) {
      std::filesystem::remove(file.path(), error);
    }
  }
}

}  // namespace

void Changes::add(Table table, std::string_view key, std::string_view value, bool is_put) {
  OfTable& into = of(table);
  into.changes.push_back({into.bytes.size(), key.size(), value.size(), is_put});
  into.bytes.append(key).append(value);
  ++count_;
  bytes_ += key.size() + value.size() + sizeof(Change);
}

void Changes::clear() {
  for (OfTable& table : tables_) {
    table.bytes.clear();
    table.changes.clear();
    table.erased_ranges.clear();
  }
  count_ = bytes_ = 0;
}

struct Tables::Rocks {
  std::filesystem::path folder;
  std::unique_ptr<rocksdb::DB> db;
  std::vector<rocksdb::ColumnFamilyHandle*> families;

  [[nodiscard]] rocksdb::ColumnFamilyHandle* family(Table table) const {
    return families[static_cast<std::size_t>(table)];
  }

  void check(const rocksdb::Status& status) const {
    if (status.ok()) return;
    if (status.IsNoSpace())
      throw Error("the disk is full. Make room and run this again.", Error::Kind::system);
    if (status.IsCorruption() || status.IsPathNotFound() || status.IsNotFound())
      throw damaged(status.ToString());
    throw Error(folder.string() +
                    " cannot be used. Check its permissions, its disk and `ulimit -n`. " +
                    "RocksDB says: " + status.ToString(),
                Error::Kind::system);
  }

  [[nodiscard]] Error damaged(const std::string& fault) const {
    return Error(folder.string() + " is damaged (" + fault +
                     "). Restore the database from a backup, or index into a new one. `sang export "
                     "--documents FILE` may still save the texts and their labels.",
                 Error::Kind::system);
  }

  // Leaves every key once, on the last level. RocksDB adds the files there that the others overlap,
  // and no more. It is one pass, where CompactRange would make one for each level.
  void merge_into_last_level(Table table) const {
    rocksdb::ColumnFamilyMetaData metadata;
    db->GetColumnFamilyMetaData(family(table), &metadata);
    std::vector<std::string> names;
    for (const auto& level : std::span(metadata.levels).first(metadata.levels.size() - 1)) {
      for (const auto& file : level.files) names.push_back(file.name);
    }
    rocksdb::CompactionOptions options;
    options.compression = options_for(table).compression;
    options.output_file_size_limit = options_for(table).target_file_size_base;
    if (!names.empty())
      check(db->CompactFiles(options, family(table), names, metadata.levels.back().level));
  }

  void write_sorted_file(Table table, Changes::OfTable& changes, const std::string& path) const {
    const auto key_of = [&](const Changes::Change& change) {
      return std::string_view(changes.bytes).substr(change.offset, change.key_size);
    };
    if (!std::ranges::is_sorted(changes.changes, {}, key_of)) {
      std::ranges::sort(changes.changes, {}, [&](const Changes::Change& change) {
        return std::pair(key_of(change), change.offset);
      });
    }
    rocksdb::SstFileWriter file({}, options_for(table), family(table),
                                /*invalidate_page_cache=*/false);
    check(file.Open(path));
    for (auto change = changes.changes.begin(); change != changes.changes.end(); ++change) {
      const std::string_view key = key_of(*change);
      if (change + 1 != changes.changes.end() && key_of(change[1]) == key) continue;
      const std::string_view value(key.end(), change->value_size);
      check(change->is_put ? file.Put(key, value) : file.Delete(key));
    }
    for (const auto& [begin, end] : changes.erased_ranges) check(file.DeleteRange(begin, end));
    check(file.Finish());
  }
};

Tables::Tables(const std::filesystem::path& folder, Access access)
    : rocks_(std::make_unique<Rocks>()) {
  rocks_->folder = folder;
  if (is_manifest_cut_short(folder)) throw damaged("its manifest is cut short");
  if (access == Access::write) remove_empty_logs(folder);
  std::vector<rocksdb::ColumnFamilyDescriptor> families;
  families.reserve(kTables);
  for (std::size_t table = 0; table < kTables; ++table) {
    families.emplace_back(kNames[table], options_for(static_cast<Table>(table)));
  }
  const rocksdb::DBOptions options = options_for(Table::settings);
  rocksdb::DB* db = nullptr;
  rocks_->check(
      access == Access::write
          ? rocksdb::DB::Open(options, folder, families, &rocks_->families, &db)
          : rocksdb::DB::OpenForReadOnly(options, folder, families, &rocks_->families, &db));
  rocks_->db.reset(db);
}

Tables::~Tables() {
  for (auto* family : rocks_->families) rocks_->db->DestroyColumnFamilyHandle(family);
}

void Tables::remove_drafts(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (std::size_t table = 0; table < kTables; ++table)
    std::filesystem::remove(draft_of(folder, table), ignored);
}

std::optional<std::string> Tables::get(Table table, std::string_view key) const {
  std::string value;
  const rocksdb::Status status = rocks_->db->Get({}, rocks_->family(table), key, &value);
  if (status.IsNotFound()) return std::nullopt;
  rocks_->check(status);
  return value;
}

bool Tables::any_of(Table table, std::string_view prefix,
                    const std::function<bool(std::string_view, std::string_view)>& test) const {
  const std::unique_ptr<rocksdb::Iterator> at(rocks_->db->NewIterator({}, rocks_->family(table)));
  for (at->Seek(prefix); at->Valid() && at->key().starts_with(prefix); at->Next()) {
    if (test(at->key().ToStringView(), at->value().ToStringView())) return true;
  }
  rocks_->check(at->status());
  return false;
}

void Tables::scan(Table table, std::string_view prefix, const Visitor& visit) const {
  const std::unique_ptr<rocksdb::Iterator> at(rocks_->db->NewIterator({}, rocks_->family(table)));
  for (at->Seek(prefix); at->Valid() && at->key().starts_with(prefix); at->Next()) {
    visit(at->key().ToStringView(), at->value().ToStringView());
  }
  rocks_->check(at->status());
}

bool Tables::has_keys_outside(Table table, std::string_view prefix) const {
  const std::unique_ptr<rocksdb::Iterator> at(rocks_->db->NewIterator({}, rocks_->family(table)));
  at->SeekToFirst();
  if (at->Valid() && at->key().starts_with(prefix)) at->SeekToLast();
  rocks_->check(at->status());
  return at->Valid() && !at->key().starts_with(prefix);
}

void Tables::read(Table table, std::span<const std::string> keys, const Visitor& visit) const {
  constexpr int kStepsWorthASeek = 4;
  const std::unique_ptr<rocksdb::Iterator> at(rocks_->db->NewIterator({}, rocks_->family(table)));
  for (const std::string& key : keys) {
    for (int step = 0; step < kStepsWorthASeek && at->Valid() && at->key() != key; ++step)
      at->Next();
    if (!at->Valid() || at->key() != key) at->Seek(key);
    rocks_->check(at->status());
    if (!at->Valid() || at->key() != key)
      rocks_->check(rocksdb::Status::Corruption("a document is lost"));
    visit(key, at->value().ToStringView());
  }
}

void Tables::verify_checksums() const { rocks_->check(rocks_->db->VerifyChecksum()); }

Error Tables::damaged(const std::string& fault) const { return rocks_->damaged(fault); }

// Every commit goes in as sorted files. That is several times faster than Put for a large one, is
// atomic across tables, and leaves no log to sync or replay.
void Tables::commit(Changes& changes) {
  // Large files are written at once, so that one is compressed while another is synced.
  constexpr std::size_t kWorthAThread = 1 << 19;
  std::vector<rocksdb::IngestExternalFileArg> files;
  std::vector<std::future<void>> writes;
  for (std::size_t number = 0; number < kTables; ++number) {
    const auto table = static_cast<Table>(number);
    if (changes.of(table).changes.empty() && changes.of(table).erased_ranges.empty()) continue;
    rocksdb::IngestExternalFileArg& file = files.emplace_back();
    file.column_family = rocks_->family(table);
    file.external_files = {draft_of(rocks_->folder, number)};
    file.options.move_files = true;
    file.options.write_global_seqno = false;
    // After a crash, the name may still be linked to a file that did go in.
    std::filesystem::remove(file.external_files[0]);
    const bool is_large = changes.of(table).bytes.size() > kWorthAThread;
    writes.push_back(std::async(is_large ? std::launch::async : std::launch::deferred,
                                &Rocks::write_sorted_file, rocks_.get(), table,
                                std::ref(changes.of(table)), file.external_files[0]));
  }
  for (std::future<void>& write : writes) write.get();
  if (files.empty()) return;
  const KeepSortedFiles keep;
  rocks_->check(rocks_->db->IngestExternalFiles(files));
  note_manifest_size(rocks_->folder);
}

void Tables::tidy() {
  constexpr std::size_t kSmallFile = 1 << 20;
  constexpr std::size_t kMostSmallFiles = 24;
  for (rocksdb::ColumnFamilyHandle* family : rocks_->families) {
    rocksdb::ColumnFamilyMetaData metadata;
    rocks_->db->GetColumnFamilyMetaData(family, &metadata);
    std::vector<std::string> small_ends;
    for (const auto& level : metadata.levels) {
      for (const auto& file : level.files) {
        if (file.size < kSmallFile)
          small_ends.insert(small_ends.end(), {file.smallestkey, file.largestkey});
      }
    }
    rocksdb::TablePropertiesCollection files;
    if (!rocks_->db->GetPropertiesOfAllTables(family, &files).ok()) return;
    std::uint64_t entries = 0;
    std::uint64_t erased = 0;
    bool erased_a_range = false;
    for (const auto& [name, file] : files) {
      entries += file->num_entries;
      erased += file->num_deletions;
      erased_a_range = erased_a_range || file->num_range_deletions > 0;
    }

    rocksdb::CompactRangeOptions options;
    options.bottommost_level_compaction = rocksdb::BottommostLevelCompaction::kForceOptimized;
    // Files on the first level overlap, and every read has to look into each.
    const bool is_tangled = metadata.levels[0].files.size() > kMostSmallFiles / 2;
    if (erased_a_range || erased * 8 > entries ||
        (is_tangled && family == rocks_->family(Table::catalog))) {
      if (!rocks_->db->CompactRange(options, family, nullptr, nullptr).ok()) return;
    } else if (small_ends.size() > 2 * kMostSmallFiles) {
      const auto [first, last] = std::ranges::minmax_element(small_ends);
      const rocksdb::Slice begin(*first);
      const rocksdb::Slice end(*last);
      if (!rocks_->db->CompactRange(options, family, &begin, &end).ok()) return;
    }
  }
}

void Tables::purge() {
  for (const Table table : {Table::catalog, Table::texts, Table::vectors})
    rocks_->merge_into_last_level(table);
}

}  // namespace sang
