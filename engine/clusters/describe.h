#pragma once

#include "classify/clustering/clusters.h"
#include "engine/queries/search_index.h"
#include "sang/clusters.h"

namespace sang {

/// `clusters` as the user sees them. `data` has the rows of `index`.
[[nodiscard]] Clustering describe(const Clusters& clusters, const Dataset& data,
                                  const SearchIndex& index, const ClusterOptions& options);

}  // namespace sang
