#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "sang/context.h"

namespace sang {

struct ListedFile {
  std::string path;         ///< Under the folder that was walked. Empty if that was itself a file.
  std::uint64_t stamp = 0;  ///< Changes when the file does. Zero if it cannot be relied on.
  std::uint64_t size = 0;
};

/// The files that may be documents, in the order of their paths.
struct Listing {
  std::vector<ListedFile> files;
  std::size_t passed_over = 0;  ///< Hidden files, images, styles and the like.
  std::size_t skipped = 0;      ///< Each was named through the context.
};

struct WalkOptions {
  /// Links may lead anywhere under this folder. Empty allows them all.
  std::string boundary;
  /// Whether to find each file's stamp and size, which takes a system call for each.
  bool stamps = false;
};

/// Lists a folder, or a single file. Throws `Error` if `path` itself cannot be read.
[[nodiscard]] Listing walk(const std::string& path, const WalkOptions& options,
                           const Context& context);

}  // namespace sang
