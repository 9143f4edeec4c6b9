#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/disk/input_file.h"
#include "sang/context.h"

namespace sang {

/// The file that marks a folder as a database. It holds the format's version, and is the lock.
inline constexpr std::string_view kDatabaseMarker = "SANG-DATABASE";

/// A database's folder: its files, its lock and its revision.
class DatabaseFolder {
 public:
  /// Throws `Error` if `path` is something else than a database, an empty folder or nothing.
  explicit DatabaseFolder(std::filesystem::path path);

  /// Throws `Error` unless there is a database at `path`.
  [[nodiscard]] static DatabaseFolder existing(const std::filesystem::path& path);

  [[nodiscard]] bool exists() const { return exists_; }
  void create();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path store_path() const { return path_ / "store"; }
  /// False until the first `index` has made it.
  [[nodiscard]] bool has_store() const;

  /// Changes before the store does, so a snapshot that records it is up to date. It is kept outside
  /// RocksDB so that a query need not open that. Empty if it is not known.
  [[nodiscard]] std::string revision() const;
  void renew_revision() const;
  void set_revision(std::string_view token) const;

  /// Every snapshot that it has, by name.
  [[nodiscard]] std::vector<std::filesystem::path> snapshots() const;
  /// Before documents are removed: renews the revision, and deletes the snapshots, which hold their
  /// titles and words. Until `end_removal`, the store's files may hold them too.
  void begin_removal() const;
  [[nodiscard]] bool has_unfinished_removal() const;
  void end_removal() const;
  /// Whether what was derived at `earlier` may hold a document that has been removed.
  [[nodiscard]] bool has_removed_since(std::string_view earlier) const;

  enum class Lock { shared, exclusive };
  /// The lock is held until the descriptor is closed.
  [[nodiscard]] std::optional<Descriptor> try_lock(Lock kind) const;
  /// Waits a few seconds, then throws `Error`.
  [[nodiscard]] Descriptor lock(Lock kind, const Context& context) const;

 private:
  std::filesystem::path path_;
  bool exists_ = false;
};

}  // namespace sang
