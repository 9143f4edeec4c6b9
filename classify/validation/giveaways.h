#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "index/data/dataset.h"

namespace sang {

/// A column that nearly all of a label's rows have, and hardly any others.
struct Giveaway {
  std::uint32_t label = 0;
  std::uint32_t column = 0;
  std::size_t inside = 0;   ///< How many of the label's rows have it,
  std::size_t outside = 0;  ///< and how many others.
};

/// The plainest one of each label that has any, in raw term counts.
[[nodiscard]] std::vector<Giveaway> find_giveaways(const Dataset& counts);

}  // namespace sang
