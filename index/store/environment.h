#pragma once

#include <rocksdb/env.h>

namespace sang {

/// The files and threads that RocksDB is given.
[[nodiscard]] rocksdb::Env* rocks_environment();

/// While one lives, RocksDB deletes no sorted file on this thread.
///
/// If the manifest cannot be synced, an ingestion deletes its files, though the manifest may name
/// them all the same, and the store would never open again. The next opening for writing deletes
/// those that it does not name.
class KeepSortedFiles {
 public:
  KeepSortedFiles();
  ~KeepSortedFiles();
  KeepSortedFiles(const KeepSortedFiles&) = delete;
  KeepSortedFiles& operator=(const KeepSortedFiles&) = delete;
};

}  // namespace sang
