#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <utility>

#include "engine/queries/snapshot.h"

namespace sang {

/// A snapshot that stays mapped between queries. Safe to share between threads.
template <typename Derived>
class Held {
 public:
  using Pointer = std::shared_ptr<const Derived>;

  explicit Held(std::filesystem::path file) : file_(std::move(file)) {}

  /// The last that any process has made, however old. Null if there is none. It never builds.
  [[nodiscard]] Pointer last() {
    const FileStamp stamp = FileStamp::of(file_);
    const std::scoped_lock lock(mutex_);
    if (std::exchange(kept_.stamp, stamp) == stamp) return kept_.value;
    try {
      if (std::optional<SnapshotFile> file = SnapshotFile::open(file_))
        kept_ = {std::make_shared<const Derived>(Derived::load(*file)), file->recipe, stamp};
    } catch (const Error&) {
      kept_.recipe.reset();  // So that `current` finds the damage, tells of it, and mends it.
    }
    return kept_.value;
  }

  /// As `up_to_date` gives it. Of several threads that need it built, one does that.
  [[nodiscard]] Pointer current(const DatabaseFolder& folder, const Derivation<Derived>& how,
                                const Context& context) {
    std::unique_lock building(building_, std::defer_lock);
    while (!building.try_lock_until(std::chrono::system_clock::now() + kCancelInterval))
      context.throw_if_cancelled();
    Kept kept = copy_of_kept();
    const FileStamp stamp = FileStamp::of(file_);
    if (kept.value && kept.stamp == stamp && kept.recipe == how.recipe &&
        kept.value->revision == folder.revision()) {
      return kept.value;
    }
    try {
      kept = {std::make_shared<const Derived>(up_to_date(folder, how, context)), how.recipe, stamp};
    } catch (const Error& error) {
      // The documents no longer give one, so the last must not answer for ever.
      if (error.kind() == Error::Kind::failed) keep({.stamp = stamp});
      throw;
    }
    keep(kept);
    return kept.value;
  }

 private:
  static constexpr std::chrono::milliseconds kCancelInterval{50};

  struct Kept {
    Pointer value;
    std::optional<std::string> recipe;
    FileStamp stamp;  // Of the file, before `value` was mapped or built.
  };

  Kept copy_of_kept() {
    const std::scoped_lock lock(mutex_);
    return kept_;
  }

  void keep(Kept kept) {
    const std::scoped_lock lock(mutex_);
    std::swap(kept_, kept);
  }

  std::filesystem::path file_;
  std::timed_mutex building_;
  std::mutex mutex_;
  Kept kept_;
};

}  // namespace sang
