#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "classify/clustering/points.h"
#include "classify/linear/label_block.h"

namespace sang {

/// The state of k-means: each point's cluster, and the sum of each cluster's points.
///
/// Points move one at a time, each to where it adds most to `worth` (Hartigan's rule). Lloyd's rule
/// compares a point with a centroid that it is part of, and in text that alone holds it in place.
/// Where no point moves by this rule, none would by Lloyd's.
class ClusterSums {
 public:
  /// Each seed starts a cluster. The other points have none.
  ClusterSums(const Points& points, std::span<const std::uint32_t> seeds, bool spherical);

  /// Safe to call from many threads.
  [[nodiscard]] bool would_move(std::size_t point) const;
  /// Returns whether it moved. The last point of a cluster never does.
  bool move_to_best(std::size_t point);

  [[nodiscard]] const std::vector<std::uint32_t>& cluster_of() const { return cluster_of_; }
  /// The sum of the cosines with the centroids, or else a constant less the squared distances.
  [[nodiscard]] double worth() const;

 private:
  struct Tally {
    std::size_t size = 0;
    double square = 0;  // The squared length of the sum.
    double worth = 0;
  };
  struct Move {
    std::uint32_t to;
    Tally joined;  // What the clusters become.
    Tally left;
  };

  [[nodiscard]] Tally tally(std::size_t size, double square) const;
  [[nodiscard]] Move best_move(std::size_t point) const;
  void make(const Move& move, std::size_t point);

  const Points& points_;
  bool spherical_;
  std::vector<std::uint32_t> cluster_of_;
  std::vector<Tally> tallies_;
  std::vector<LabelBlock> blocks_;
};

}  // namespace sang
