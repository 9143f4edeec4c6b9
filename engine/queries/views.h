#pragma once

#include <span>
#include <string>
#include <vector>

#include "index/store/store.h"

namespace sang {

/// What co-training needs beside the stored vectors.
struct SecondView {
  std::string field;                 ///< Empty if the vectors will do.
  std::vector<std::string> anchors;  ///< For the links view: the text that points at each entry.

  /// `views` is as in `TrainOptions`, and `entries` are in the order of their rows. Throws a usage
  /// `Error` if the documents have no such views.
  [[nodiscard]] static SecondView find(const std::string& views, const Store& store,
                                       std::span<const Entry> entries,
                                       std::span<const std::uint64_t> rows);
};

}  // namespace sang
