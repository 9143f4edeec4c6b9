#include "classify/clustering/hac.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "classify/clustering/probe.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// The squared distance of every pair of unit points, which is 2 - 2 cosine.
class Distances {
 public:
  Distances(const Points& points, const Context& context)
      : values_(points.size() * points.size() / 2) {
    std::vector<std::optional<Probe>> probes(worker_count(context));
    const auto fill = [&](std::size_t begin, std::size_t end, unsigned worker) {
      context.throw_if_cancelled();
      if (!probes[worker]) probes[worker].emplace(points, kBlockLabels);
      std::vector<std::uint32_t> held(end - begin);
      std::ranges::iota(held, begin);
      probes[worker]->hold(held);
      for (std::size_t low = 0; low < end; ++low) {
        const Lanes lanes = probes[worker]->squared_distances(low);
        for (std::size_t high = std::max(begin, low + 1); high < end; ++high)
          between(high, low) = lanes[high - begin];
      }
    };
    parallel_ranges(context, points.size(), kBlockLabels, fill);
  }

  [[nodiscard]] float& between(std::size_t a, std::size_t b) const {
    const std::size_t high = std::max(a, b);
    return values_[high * (high - 1) / 2 + std::min(a, b)];
  }

 private:
  Array<float> values_;
};

// A cluster is known by its lowest point.
struct Merge {
  std::uint32_t low;
  std::uint32_t high;
  float distance;
};

// One of two clusters that merge, as a third sees it.
struct Half {
  double size;
  double distance;
};

// Lance and Williams: how far a cluster of `size` is from the union of two that were `apart`.
double distance_to_union(Linkage linkage, double size, Half a, Half b, double apart) {
  switch (linkage) {
    case Linkage::single:
      return std::min(a.distance, b.distance);
    case Linkage::complete:
      return std::max(a.distance, b.distance);
    case Linkage::average:
      return (a.size * a.distance + b.size * b.distance) / (a.size + b.size);
    case Linkage::ward:
      break;
  }
  return ((a.size + size) * a.distance + (b.size + size) * b.distance - size * apart) /
         (a.size + b.size + size);
}

// Follows a chain of nearest neighbours until two are each other's, and merges those.
std::vector<Merge> merge_all(const Points& points, Linkage linkage, const Context& context) {
  context.progress("measuring distances", 0, 0);
  const Distances distances(points, context);
  std::vector<std::uint32_t> active(points.size());
  std::ranges::iota(active, 0);
  std::vector<double> sizes(points.size(), 1);
  std::vector<std::uint32_t> chain;
  std::vector<Merge> merges;
  while (active.size() > 1) {
    if (chain.empty()) chain.push_back(active[0]);
    const std::uint32_t last = chain.back();
    // A tie goes to the one before, so that the chain never closes on itself.
    const std::uint32_t before = chain.size() > 1 ? chain[chain.size() - 2] : kNoCluster;
    std::uint32_t nearest = before != kNoCluster ? before : active[active[0] == last ? 1 : 0];
    float apart = distances.between(last, nearest);
    for (const std::uint32_t other : active) {
      if (other == last || distances.between(last, other) >= apart) continue;
      apart = distances.between(last, other);
      nearest = other;
    }
    if (nearest != before) {
      chain.push_back(nearest);
      continue;
    }
    chain.resize(chain.size() - 2);
    const auto [low, high] = std::minmax(last, nearest);
    std::erase(active, high);
    for (const std::uint32_t other : active) {
      if (other == low) continue;
      float& distance = distances.between(low, other);
      distance = static_cast<float>(distance_to_union(linkage, sizes[other], {sizes[low], distance},
                                                      {sizes[high], distances.between(high, other)},
                                                      apart));
    }
    sizes[low] += sizes[high];
    merges.push_back({low, high, apart});
    context.progress("merging clusters", merges.size(), points.size() - 1);
  }
  return merges;
}

}  // namespace

Clusters hac(const Dataset& data, std::size_t k, Linkage linkage, const Context& context) {
  const Points points(data, /*spherical=*/true, context);
  std::vector<Merge> merges = merge_all(points, linkage, context);
  std::ranges::stable_sort(merges, {}, &Merge::distance);
  merges.resize(points.size() - std::min(k, points.size()));

  std::vector<std::uint32_t> root(points.size());
  std::ranges::iota(root, 0);
  for (const Merge& merge : merges) root[merge.high] = merge.low;
  for (std::uint32_t& each : root) each = root[each];
  return Clusters(points.by_row(root));
}

}  // namespace sang
