#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "classify/clustering/clusters.h"

namespace sang {

struct TellingColumn {
  std::uint32_t column;
  double lead;  ///< How far its mean in the cluster is above its mean in all other rows.
};

/// What clusters of sparse rows are about.
struct Profiles {
  /// For each cluster, the `count` columns with the greatest lead, from the greatest.
  std::vector<std::vector<TellingColumn>> telling;
  /// For each row, the cosine with its cluster's centroid, or zero.
  std::vector<double> centrality;

  Profiles(const Dataset& data, const Clusters& clusters, std::size_t count);
};

}  // namespace sang
