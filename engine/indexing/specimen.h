#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "index/store/store.h"

namespace sang {

/// A document that shows what kind a database holds: texts, or the rows of some table. One model
/// cannot learn from both, nor from two unrelated tables.
struct Specimen {
  std::string file;   ///< The id of the file that it is in, as `remove` takes it.
  std::string cells;  ///< Empty for a text.

  /// Of the first document in use that passes `test`.
  [[nodiscard]] static std::optional<Specimen> find(const Store& store,
                                                    const std::function<bool(const Entry&)>& test);

  /// Why a document with these cells cannot join it, worded to follow a name. Empty if it can.
  [[nodiscard]] std::string objection_to(std::string_view other) const;
};

/// The id of the file that `entry` stands for or is a member of.
[[nodiscard]] inline std::string_view file_of(const Entry& entry) {
  return std::string_view(entry.id).substr(0, entry.is_member() ? entry.file_length : SIZE_MAX);
}

}  // namespace sang
