#include "classify/clustering/cluster_sums.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "classify/clustering/clusters.h"

namespace sang {

ClusterSums::ClusterSums(const Points& points, std::span<const std::uint32_t> seeds, bool spherical)
    : points_(points),
      spherical_(spherical),
      cluster_of_(points.size(), kNoCluster),
      tallies_(seeds.size()) {
  for (std::size_t first = 0; first < seeds.size(); first += kBlockLabels)
    blocks_.emplace_back(points.column_count, std::min(kBlockLabels, seeds.size() - first));
  for (std::uint32_t cluster = 0; cluster < seeds.size(); ++cluster)
    make({cluster, tally(1, points.squares[seeds[cluster]])}, seeds[cluster]);
}

bool ClusterSums::would_move(std::size_t point) const {
  return cluster_of_[point] == kNoCluster || best_move(point).to != cluster_of_[point];
}

bool ClusterSums::move_to_best(std::size_t point) {
  const Move move = best_move(point);
  if (move.to == cluster_of_[point]) return false;
  make(move, point);
  return true;
}

double ClusterSums::worth() const {
  double sum = 0;
  for (const Tally& each : tallies_) sum += each.worth;
  return sum;
}

ClusterSums::Tally ClusterSums::tally(std::size_t size, double square) const {
  return {size, square, spherical_ ? std::sqrt(std::max(square, 0.0)) : square / size};
}

ClusterSums::Move ClusterSums::best_move(std::size_t point) const {
  // A gain that rounding could explain must not send a point to and fro.
  constexpr double kLeastGain = 1e-6;
  const std::uint32_t from = cluster_of_[point];
  Move move{from};
  if (from != kNoCluster && tallies_[from].size == 1) return move;

  const double square = points_.squares[point];
  double best_gain = std::numeric_limits<double>::lowest();
  Lanes dots{};
  for (std::uint32_t cluster = 0; cluster < tallies_.size(); ++cluster) {
    const std::size_t lane = cluster % kBlockLabels;
    if (lane == 0) dots = blocks_[cluster / kBlockLabels].dot(points_.shared[point]);
    const Tally& now = tallies_[cluster];
    Tally joined;
    double gain = 0;
    if (cluster == from) {
      const double dot = dots[lane] + points_.own_squares[point];
      move.left = tally(now.size - 1, now.square - 2 * dot + square);
      gain = now.worth - move.left.worth + kLeastGain * square;
    } else {
      joined = tally(now.size + 1, now.square + 2.0 * dots[lane] + square);
      gain = joined.worth - now.worth;
    }
    if (gain > best_gain) {
      best_gain = gain;
      move.to = cluster;
      move.joined = joined;
    }
  }
  return move;
}

void ClusterSums::make(const Move& move, std::size_t point) {
  const std::uint32_t from = std::exchange(cluster_of_[point], move.to);
  Lanes steps{};
  if (from != kNoCluster) {
    tallies_[from] = move.left;
    steps[from % kBlockLabels] = -1;
    if (from / kBlockLabels != move.to / kBlockLabels)
      blocks_[from / kBlockLabels].add(points_.shared[point], std::exchange(steps, {}));
  }
  tallies_[move.to] = move.joined;
  steps[move.to % kBlockLabels] = 1;
  blocks_[move.to / kBlockLabels].add(points_.shared[point], steps);
}

}  // namespace sang
