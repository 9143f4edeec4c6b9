#pragma once

#include <future>
#include <optional>

#include "engine/disk/database_folder.h"
#include "index/store/batch.h"
#include "index/store/store.h"

namespace sang {

/// The one process that may change a database, for as long as this lives.
///
/// Until there is something to write the store is open only for reading, which is much quicker.
class StoreWriter {
 public:
  StoreWriter(const DatabaseFolder& folder, const Context& context);

  /// Not to be kept, or used from another thread, across the first `open_for_writing`.
  [[nodiscard]] const Store& store() const { return *store_; }
  void open_for_writing();

  /// Says that the next commit changes what queries answer, so that snapshots go out of date.
  void outdate_snapshots() { outdates_ = true; }
  /// Says that it removes documents, so that snapshots are deleted first.
  void delete_snapshots() {
    outdates_ = removes_ = true;
    renewed_ = false;
  }

  /// If `batch` has grown large, starts to write it in the background and leaves it empty.
  void commit_if_full(Batch& batch);
  /// Writes what is left. When this returns, everything is on disk.
  void finish(Batch& batch);
  /// If documents were removed, now or by a run that was cut short, rewrites the files that hold
  /// them.
  void purge();
  /// Likewise, but a failure is only noted, as what was committed holds all the same.
  void try_to_purge(const Context& context);

 private:
  void prepare_commit();

  const DatabaseFolder& folder_;
  Descriptor lock_;
  std::optional<Store> store_;
  bool writable_ = false;
  bool outdates_ = false;
  bool removes_ = false;
  bool renewed_ = false;
  std::size_t written_ = 0;
  Changes in_flight_;
  std::future<void> commit_;  // Last, so that it is waited for before the rest goes.
};

}  // namespace sang
