#pragma once

#include <cstddef>
#include <vector>

#include "classify/clustering/clusters.h"
#include "index/neighbors/neighbor_index.h"

namespace sang {

/// DBSCAN, where distance is 1 - cosine. Rows that share no column are never neighbours.
class Dbscan {
 public:
  /// A core row has `min_points` rows near it, with itself. That is 2 at least.
  Dbscan(const NeighborIndex& index, std::size_t min_points, const Context& context);

  /// A distance, in thousandths, that makes a quarter of the rows core ones.
  [[nodiscard]] double usual_eps() const;
  /// Rows with no core row within `eps` are noise, and have no cluster.
  [[nodiscard]] Clusters clusters(double eps) const;

 private:
  const NeighborIndex& index_;
  const Context& context_;
  std::vector<std::vector<Neighbor>> nearest_;  // The first few of each row.
  std::vector<double> core_distances_;          // The least eps at which each is a core row.
};

}  // namespace sang
