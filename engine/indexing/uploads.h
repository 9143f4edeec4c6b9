#pragma once

#include <optional>
#include <string>
#include <vector>

#include "index/store/catalog.h"
#include "sang/options.h"

namespace sang {

/// A file in memory that is to be indexed.
struct Upload {
  const MemoryFile* file;
  /// Unset keeps those that it was stored with, if it was.
  std::optional<std::vector<std::string>> labels;
  bool is_passed_over = false;  ///< As it would be in a folder.
};

/// One for each of `files`. Throws a usage `Error` if there is no `labelling`, and their folders
/// are plainly not labels.
[[nodiscard]] std::vector<Upload> uploads_of(const std::vector<MemoryFile>& files,
                                             const std::optional<Labelling>& labelling);

}  // namespace sang
