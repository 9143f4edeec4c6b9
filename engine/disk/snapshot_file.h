#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "index/data/archive.h"

namespace sang {

/// An immutable, checksummed file of something derived from the store.
struct SnapshotFile {
  std::string revision;  ///< Of the store that it was made from.
  std::string recipe;    ///< The options that it was made with.
  ArchiveReader contents;

  /// Maps it. Gives nothing if there is none, and throws `Error` with the cause if it is damaged.
  [[nodiscard]] static std::optional<SnapshotFile> open(const std::filesystem::path& path);

  /// Throws as `open` does, but reads it all, however large it is.
  static void verify(const std::filesystem::path& path);

  static void write(const std::filesystem::path& path, std::string_view revision,
                    std::string_view recipe, const std::function<void(ArchiveWriter&)>& save);
};

}  // namespace sang
