#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "classify/recipe.h"

namespace sang {

/// Something that validation may choose, among values that lie in a line.
struct Knob {
  std::string name;
  std::vector<std::string> values;
  std::size_t start;
  std::function<void(Recipe&, std::size_t value)> set;
  bool changes_features = false;  ///< Which they are, and not only what they weigh.
};

/// What the user has left open in `recipe`, and could matter to these raw counts.
[[nodiscard]] std::vector<Knob> open_knobs(const Recipe& recipe, const Dataset& counts,
                                           bool is_sample);

}  // namespace sang
