#pragma once

#include "engine/disk/database_folder.h"
#include "index/store/store.h"

namespace sang {

/// A database's store, which no process can change for as long as this lives.
class StoreReader {
 public:
  /// `folder` must have a store.
  StoreReader(const DatabaseFolder& folder, const Context& context)
      : lock_(folder.lock(DatabaseFolder::Lock::shared, context)),
        store_(folder.store_path(), Tables::Access::read) {}

  [[nodiscard]] const Store& store() const { return store_; }

 private:
  Descriptor lock_;
  Store store_;
};

}  // namespace sang
