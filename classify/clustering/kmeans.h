#pragma once

#include <cstddef>

#include "classify/clustering/clusters.h"
#include "sang/context.h"

namespace sang {

struct KMeansSettings {
  std::size_t k = 2;
  /// Whether nearness is the cosine, and a zero row has no cluster. Otherwise it is Euclidean.
  bool spherical = true;
};

/// k-means from k-means++ seeds. There are fewer than `k` clusters only if fewer rows differ.
/// `Clusters::centroids` gives their means. No value may be missing.
[[nodiscard]] Clusters kmeans(const Dataset& data, KMeansSettings settings, const Context& context);

/// The elbow: the number of clusters beyond which more of them stop paying. From 2 to 50.
[[nodiscard]] std::size_t choose_k(const Dataset& data, bool spherical, const Context& context);

}  // namespace sang
