// RocksDB is not left to compact in the background, as a command would exit before it had finished.

#include <algorithm>

#include "index/store/rocks.h"

namespace sang {

// Leaves every key once, on the last level. RocksDB adds the files there that the others overlap,
// and no more. It is one pass, where CompactRange would make one for each level.
void Tables::Rocks::merge_into_last_level(Table table) const {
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
