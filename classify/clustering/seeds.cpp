#include "classify/clustering/seeds.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "classify/clustering/clusters.h"
#include "classify/clustering/probe.h"

namespace sang {
namespace {

// Each seed is the best of this many draws, which cost no more than one in the narrowest block.
constexpr std::size_t kDraws = 4;
// Each seed takes a pass, so a large set is seeded from a sample with this many for each cluster.
constexpr std::size_t kSampledPerSeed = 50;
constexpr std::size_t kLeastSample = 1000;

// A place in `totals`, which are running sums of weights, with odds in proportion to its weight.
std::size_t draw(const std::vector<double>& totals, std::mt19937_64& random) {
  const double share = static_cast<double>((random() >> 11) + 1) * 0x1p-53;
  return std::ranges::lower_bound(totals, share * totals.back()) - totals.begin();
}

std::vector<std::uint32_t> seeds_among(const std::vector<std::uint32_t>& sample,
                                       const Points& points, std::size_t k, std::mt19937_64& random,
                                       const Context& context) {
  Probe probe(points, kDraws);
  std::vector<float> nearest(sample.size(), std::numeric_limits<float>::max());
  std::vector<double> totals(sample.size());
  std::vector<Lanes> distances(sample.size());
  std::vector<std::uint32_t> seeds;
  while (seeds.size() < k) {
    context.progress("seeding clusters", seeds.size(), k);
    std::inclusive_scan(nearest.begin(), nearest.end(), totals.begin(), std::plus(), 0.0);
    if (totals.back() == 0) break;
    std::vector<std::uint32_t> drawn(seeds.empty() ? 1 : kDraws);
    for (std::uint32_t& point : drawn) point = sample[draw(totals, random)];
    probe.hold(drawn);
    std::vector<double> costs(drawn.size());
    for (std::size_t i = 0; i < sample.size(); ++i) {
      distances[i] = probe.squared_distances(sample[i]);
      for (std::size_t lane = 0; lane < drawn.size(); ++lane)
        costs[lane] += std::min(nearest[i], distances[i][lane]);
    }
    const std::size_t best = std::ranges::min_element(costs) - costs.begin();
    for (std::size_t i = 0; i < sample.size(); ++i)
      nearest[i] = std::min(nearest[i], distances[i][best]);
    seeds.push_back(drawn[best]);
  }
  return seeds;
}

}  // namespace

std::vector<std::uint32_t> choose_seeds(const Points& points, std::size_t k,
                                        std::mt19937_64& random, const Context& context) {
  const std::size_t count = points.size();
  const auto sample = sample_of_rows(count, std::max(kLeastSample, kSampledPerSeed * k));
  std::vector<std::uint32_t> seeds = seeds_among(sample, points, k, random, context);
  if (seeds.size() == k || sample.size() == count) return seeds;
  // Most are copies, and the sample may have missed the rest.
  return seeds_among(sample_of_rows(count, count), points, k, random, context);
}

}  // namespace sang
