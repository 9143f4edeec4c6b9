#include "classify/clustering/dbscan.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "index/data/parallel.h"

namespace sang {
namespace {

// How many neighbours are kept for each row. One that has more within reach is asked again.
constexpr std::size_t kListed = 16;
constexpr double kNever = std::numeric_limits<double>::infinity();

double distance_of(const Neighbor& neighbor) {
  // So that copies are at no distance, however their cosine was rounded.
  constexpr double kRounding = 1e-6;
  return std::max(0.0, 1 - neighbor.value - kRounding);
}

}  // namespace

Dbscan::Dbscan(const NeighborIndex& index, std::size_t min_points, const Context& context)
    : index_(index),
      context_(context),
      nearest_(index.rows().size()),
      core_distances_(nearest_.size(), kNever) {
  context.progress("finding neighbours", 0, 0);
  if (min_points > nearest_.size()) return;
  const std::size_t others = min_points - 1;
  parallel_for(context, nearest_.size(), [&](std::size_t row, unsigned) {
    context.throw_if_cancelled();
    const std::vector<Neighbor> found =
        index.nearest({.vector = index.rows()[row],
                       .k = std::max(kListed, others),
                       .allows = [&](std::uint32_t other) { return other != row; }});
    if (found.size() >= others) core_distances_[row] = distance_of(found[others - 1]);
    nearest_[row].assign(found.data(), found.data() + std::min(kListed, found.size()));
  });
}

double Dbscan::usual_eps() const {
  // With many more, the topics of text run together into one cluster.
  constexpr std::size_t kRowsForEachCore = 4;
  constexpr double kSteps = 1000;
  std::vector<double> distances = core_distances_;
  std::erase(distances, kNever);
  if (distances.empty()) return 1;
  std::ranges::sort(distances);
  return std::ceil(distances[distances.size() / kRowsForEachCore] * kSteps) / kSteps;
}

Clusters Dbscan::clusters(double eps) const {
  std::vector<std::uint32_t> marks(nearest_.size(), kNoCluster);
  const auto is_free = [&](std::uint32_t row) { return marks[row] == kNoCluster; };
  const auto is_core = [&](std::uint32_t row) { return core_distances_[row] <= eps; };
  std::vector<std::uint32_t> to_visit;
  // Returns whether there may be more within reach than these.
  const auto claim = [&](const std::vector<Neighbor>& neighbors, std::uint32_t mark) {
    for (const Neighbor& neighbor : neighbors) {
      if (distance_of(neighbor) > eps) return false;
      if (!is_free(neighbor.row)) continue;
      marks[neighbor.row] = mark;
      if (is_core(neighbor.row)) to_visit.push_back(neighbor.row);
    }
    return neighbors.size() == kListed;
  };
  for (std::uint32_t first = 0; first < marks.size(); ++first) {
    if (!is_core(first) || !is_free(first)) continue;
    marks[first] = first;
    to_visit.push_back(first);
    while (!to_visit.empty()) {
      context_.progress("clustering", first, marks.size());
      const std::uint32_t row = to_visit.back();
      to_visit.pop_back();
      const NeighborQuery free_ones{.vector = index_.rows()[row], .k = kListed, .allows = is_free};
      bool has_more = claim(nearest_[row], first);
      while (has_more) has_more = claim(index_.nearest(free_ones), first);
    }
  }
  return Clusters(std::move(marks));
}

}  // namespace sang
