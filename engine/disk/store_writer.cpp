#include "engine/disk/store_writer.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "engine/disk/recent_changes.h"

namespace sang {

StoreWriter::StoreWriter(const DatabaseFolder& folder, const Context& context)
    : folder_(folder), lock_(folder.lock(DatabaseFolder::Lock::exclusive, context)) {
  remove_abandoned_drafts(folder.path());
  Tables::remove_drafts(folder.store_path());
  if (folder.revision().empty()) outdate_snapshots();
  if (folder.has_store()) {
    store_.emplace(folder.store_path(), Tables::Access::read);
  } else {
    open_for_writing();
  }
  try_to_purge(context);
}

void StoreWriter::purge() {
  if (!folder_.has_unfinished_removal()) return;
  open_for_writing();
  store_->purge();
  folder_.end_removal();
}

void StoreWriter::try_to_purge(const Context& context) try { purge(); } catch (const Error& error) {
  context.note(std::string("removed documents are out of use, but their text stays in the "
                           "database's files until the next change or `check`: ") +
               error.what());
}

void StoreWriter::open_for_writing() {
  if (std::exchange(writable_, true)) return;
  store_.emplace(folder_.store_path(), Tables::Access::write);
}

void StoreWriter::prepare_commit() {
  if (commit_.valid()) commit_.get();
  open_for_writing();
  if (!outdates_ || std::exchange(renewed_, true)) return;
  removes_ ? folder_.begin_removal() : folder_.renew_revision();
}

void StoreWriter::commit_if_full(Batch& batch) {
  // The last batch is written while nothing else runs, so a small corpus wants small ones. A large
  // one wants few files.
  constexpr std::size_t kSmallest = std::size_t{4} << 20;
  constexpr std::size_t kLargest = std::size_t{64} << 20;
  if (batch.bytes() < std::clamp(written_ / 16, kSmallest, kLargest)) return;
  // Rather than wait for the disk, let the batch grow.
  const bool is_busy =
      commit_.valid() && commit_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
  if (is_busy && batch.bytes() < kLargest) return;
  prepare_commit();
  written_ += batch.bytes();
  batch.hand_over(in_flight_);
  commit_ = std::async(std::launch::async, [this] { store_->commit(in_flight_); });
}

void StoreWriter::finish(Batch& batch) {
  if (batch.empty() && written_ == 0) return;
  const std::string before = folder_.revision();
  const bool is_whole_change = outdates_ && !renewed_ && written_ == 0 && batch.touched();
  prepare_commit();
  if (is_whole_change && store_->next_row() > kLargeDatabase) {
    record_changes(folder_, before, *batch.touched());
    renewed_ = false;  // So that no further commit hides under the revision on record.
  }
  batch.hand_over(in_flight_);
  store_->commit(in_flight_);
  store_->tidy();
}

}  // namespace sang
