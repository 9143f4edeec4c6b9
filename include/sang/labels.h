#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace sang {

/// Labels for a document, which win over those of its folder or record.
struct LabelChange {
  /// An id, a folder of ids, or the path of an indexed file or folder.
  std::string target;
  /// An empty list leaves it with no label. Unset gives it back those of its folder or record.
  std::optional<std::vector<std::string>> labels;
};

struct LabelReport {
  std::size_t changed = 0;    ///< Documents.
  std::size_t unchanged = 0;  ///< They were already as was asked.
  std::size_t skipped = 0;    ///< Each was named through `Context::on_skip`.
  /// What was done or undone, as the journal has it: "rename sport to sports".
  std::string change;
};

}  // namespace sang
