#pragma once

#include "classify/clustering/clusters.h"
#include "index/data/table_encoder.h"
#include "sang/clusters.h"

namespace sang {

/// For each row of `data`, 1 / (1 + its distance from the centroid of its cluster).
[[nodiscard]] std::vector<double> nearness_to_centroids(const Clusters& clusters,
                                                        const Dataset& data);

/// Gives each of `shown` its centroid. `data` has the vectors that `table` made.
void add_centroids(const Clusters& clusters, const Dataset& data, const TableEncoder& table,
                   std::vector<Cluster>& shown);

}  // namespace sang
