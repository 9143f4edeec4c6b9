#pragma once

#include <rocksdb/env.h>

namespace sang {

/// The files and threads that RocksDB is given.
[[nodiscard]] rocksdb::Env* rocks_environment();

}  // namespace sang
