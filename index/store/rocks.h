#pragma once

#include <rocksdb/db.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "index/store/tables.h"

namespace sang {

[[nodiscard]] rocksdb::Options options_for(Table table);

/// What `Tables` keeps from its users, so that they need no header of RocksDB's.
struct Tables::Rocks {
  std::filesystem::path folder;
  std::unique_ptr<rocksdb::DB> db;
  std::vector<rocksdb::ColumnFamilyHandle*> families;

  [[nodiscard]] rocksdb::ColumnFamilyHandle* family(Table table) const {
    return families[static_cast<std::size_t>(table)];
  }

  [[nodiscard]] std::unique_ptr<rocksdb::Iterator> iterator(Table table) const;

  /// Throws an `Error` that says what to do, unless all went well.
  void check(const rocksdb::Status& status) const;
  [[nodiscard]] Error damaged(const std::string& fault) const;

  void write_sorted_file(Table table, Changes::OfTable& changes, const std::string& path) const;
  void merge_into_last_level(Table table) const;
};

}  // namespace sang
