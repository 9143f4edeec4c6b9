#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "classify/clustering/points.h"

namespace sang {

/// Greedy k-means++: `k` points that lie far apart, or fewer if there are not so many that differ.
/// There must be a point.
[[nodiscard]] std::vector<std::uint32_t> choose_seeds(const Points& points, std::size_t k,
                                                      std::mt19937_64& random,
                                                      const Context& context);

}  // namespace sang
