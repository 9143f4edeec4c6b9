#include "index/store/tables.h"

#include <rocksdb/sst_file_writer.h>

#include <algorithm>
#include <future>

#include "index/store/environment.h"
#include "index/store/manifest.h"
#include "index/store/rocks.h"

namespace sang {
namespace {

constexpr std::array<const char*, kTables> kNames{"default", "catalog", "texts", "vectors"};

std::filesystem::path draft_of(const std::filesystem::path& folder, std::size_t table) {
  return folder / (std::string(kNames[table]) + ".incoming");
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
  rocksdb::DBOptions options = options_for(Table::settings);
  // A file that is lost then fails only the reads that need it, and the rest can be saved.
  options.paranoid_checks = access == Access::write;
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
  const auto at = rocks_->iterator(table);
  const std::string first(prefix);  // RocksDB cannot take an empty view that points nowhere.
  for (at->Seek(first); at->Valid() && at->key().starts_with(first); at->Next()) {
    if (test(at->key().ToStringView(), at->value().ToStringView())) return true;
  }
  rocks_->check(at->status());
  return false;
}

void Tables::scan(Table table, std::string_view prefix, const Visitor& visit) const {
  any_of(table, prefix, [&](std::string_view key, std::string_view value) {
    visit(key, value);
    return false;
  });
}

bool Tables::has_keys_outside(Table table, std::string_view prefix) const {
  const auto at = rocks_->iterator(table);
  at->SeekToFirst();
  if (at->Valid() && at->key().starts_with(prefix)) at->SeekToLast();
  rocks_->check(at->status());
  return at->Valid() && !at->key().starts_with(prefix);
}

void Tables::read(Table table, std::span<const std::string> keys, const Visitor& visit) const {
  constexpr int kStepsWorthASeek = 4;
  const auto at = rocks_->iterator(table);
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

void Tables::Rocks::write_sorted_file(Table table, Changes::OfTable& changes,
                                      const std::string& path) const {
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

}  // namespace sang
