#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "classify/trees/node.h"

namespace sang::trees {

/// The values of one column that a test sends one way.
struct Branch {
  std::uint32_t column = 0;
  std::vector<float> categories;  ///< Rising. Empty for a number or a term.
  float above = -INFINITY;
  float up_to = INFINITY;

  Branch(const Split& split, std::size_t branch) : column(split.column) {
    for (std::size_t i = 0; i < split.groups.size(); ++i) {
      if (split.groups[i] == branch) categories.push_back(split.keys[i]);
    }
    if (!split.groups.empty()) return;
    if (branch > 0) above = split.keys[branch - 1];
    if (branch < split.keys.size()) up_to = split.keys[branch];
  }

  /// Never, for a missing value.
  [[nodiscard]] bool holds(float value) const {
    return value > above && value <= up_to &&
           (categories.empty() || std::ranges::binary_search(categories, value));
  }

  auto operator<=>(const Branch&) const = default;
};

}  // namespace sang::trees
