#pragma once

#include <string>
#include <vector>

#include "engine/sources/item.h"

namespace sang {

/// A record whose key, as in `Item`, depends on which fields are read.
struct NewKey {
  std::string before;
  std::string after;
  std::string record_id;
};

/// Reads one file under two sets of options, and pairs its records by the line where they begin.
/// Gives none if either reading fails.
[[nodiscard]] std::vector<NewKey> new_keys(const Unread& before, const Unread& after,
                                           const Context& context);

}  // namespace sang
