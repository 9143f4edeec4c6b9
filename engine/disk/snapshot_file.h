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

  /// An exported model has the same contents, under a header that says nothing of the store. It is
  /// always checked, and is read into memory, where no later change to the file can reach it.
  /// Throws `Error` with the cause and the way out.
  [[nodiscard]] static SnapshotFile read_model(const std::filesystem::path& path);
  [[nodiscard]] static SnapshotFile model_from_bytes(std::string_view bytes);
  [[nodiscard]] static std::string model_to_bytes(const std::function<void(ArchiveWriter&)>& save);
};

}  // namespace sang
