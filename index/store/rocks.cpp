#include "index/store/rocks.h"

#include <rocksdb/table.h>
#include <sys/resource.h>

#include <algorithm>

#include "index/store/environment.h"

namespace sang {
namespace {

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

}  // namespace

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
  options.disable_auto_compactions = true;  // See compaction.cpp.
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

// Where it looks out for erased ranges, RocksDB 7.8 passes over a file whose first block is
// damaged, says nothing, and gives older values. Only vectors are erased so. A row has just one of
// those, and `read` misses it.
std::unique_ptr<rocksdb::Iterator> Tables::Rocks::iterator(Table table) const {
  rocksdb::ReadOptions options;
  options.ignore_range_deletions = table != Table::vectors;
  return std::unique_ptr<rocksdb::Iterator>(db->NewIterator(options, family(table)));
}

void Tables::Rocks::check(const rocksdb::Status& status) const {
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

Error Tables::Rocks::damaged(const std::string& fault) const {
  return Error(
      folder.string() + " is damaged (" + fault +
          "). Restore the database from a backup, or index into a new one. `sang export "
          "--documents FILE` may still save the texts and their labels, or `sang list` the labels.",
      Error::Kind::system);
}

}  // namespace sang
