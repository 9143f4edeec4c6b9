#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/disk/database_folder.h"
#include "engine/disk/snapshot_file.h"

namespace sang {

/// How to come by something that is derived from the store. It has `load`, `save` and `revision`.
template <typename Derived>
struct Derivation {
  std::string file;    ///< Its name in the database's folder.
  std::string recipe;  ///< The options that it must have been made with.
  std::function<Derived(Descriptor shared_lock)> build;
  bool publish = true;  ///< Whether to keep what had to be built.
};

/// Keeps `derived` as `file`, unless documents were removed while it was made, without the lock.
template <typename Derived>
void publish(const Derived& derived, const DatabaseFolder& folder, const std::string& file,
             const std::string& recipe) {
  if (folder.has_removed_since(derived.revision)) return;
  SnapshotFile::write(folder.path() / file, derived.revision, recipe,
                      [&](ArchiveWriter& archive) { derived.save(archive); });
  if (std::error_code ignored; folder.has_removed_since(derived.revision))
    std::filesystem::remove(folder.path() / file, ignored);
}

/// Maps the snapshot if it is up to date, or if it is the best there is while a writer is busy.
/// Otherwise builds it anew.
template <typename Derived>
[[nodiscard]] Derived up_to_date(const DatabaseFolder& folder, const Derivation<Derived>& how,
                                 const Context& context) {
  const FileStamp stamp = FileStamp::of(folder.path() / how.file);
  std::optional<SnapshotFile> last;
  try {
    last = SnapshotFile::open(folder.path() / how.file);
  } catch (const Error& error) {
    context.note("making " + (folder.path() / how.file).string() + " again: " + error.what() + ".");
  }
  if (last && last->recipe != how.recipe) last.reset();
  if (last && !last->revision.empty() && last->revision == folder.revision())
    return Derived::load(*last);

  std::optional<Descriptor> lock = folder.try_lock(DatabaseFolder::Lock::shared);
  if (!lock && last) {
    context.note("another process is writing " + folder.path().string() +
                 ", so this answer is from before that.");
    return Derived::load(*last);
  }
  last.reset();
  Derived derived =
      how.build(lock ? std::move(*lock) : folder.lock(DatabaseFolder::Lock::shared, context));
  try {
    // One that another process published meanwhile may have newer options or documents.
    if (how.publish && FileStamp::of(folder.path() / how.file) == stamp)
      publish(derived, folder, how.file, how.recipe);
  } catch (const Error& error) {
    context.note(std::string(error.what()) +
                 ". The answer is right, but the next will be as slow.");
  }
  return derived;
}

}  // namespace sang
