#pragma once

#include <cstddef>

#include "classify/clustering/clusters.h"
#include "sang/clusters.h"
#include "sang/context.h"

namespace sang {

/// HAC keeps a distance for every pair of rows: 800 MB for this many.
inline constexpr std::size_t kMostRowsForHac = 20'000;

/// Hierarchical agglomerative clustering by cosine, stopped at `k` clusters. A zero row has none.
[[nodiscard]] Clusters hac(const Dataset& data, std::size_t k, Linkage linkage,
                           const Context& context);

}  // namespace sang
