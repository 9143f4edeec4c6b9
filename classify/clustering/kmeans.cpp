#include "classify/clustering/kmeans.h"

#include <algorithm>
#include <array>
#include <limits>

#include "classify/clustering/cluster_sums.h"
#include "classify/clustering/seeds.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// It ends when no more than one point in this many moves in a pass. Small sets settle wholly.
constexpr std::size_t kSettled = 1000;
constexpr std::size_t kMostPasses = 100;
// A small set is started again from other seeds, while all its starts read this many values a pass.
constexpr std::size_t kValuesForAllStarts = 1'000'000;
constexpr std::size_t kMostStarts = 10;

struct Solution {
  std::vector<std::uint32_t> cluster_of;
  double worth = std::numeric_limits<double>::lowest();
};

// Threads find the points of a batch that would gain by moving. Those then move in turn, so the
// result does not depend on the threads. Returns how many did.
std::size_t improve(ClusterSums& sums, std::size_t points, const Context& context) {
  constexpr std::size_t kBatch = 512;
  constexpr std::size_t kPointsInAJob = 32;
  std::size_t moved = 0;
  for (std::size_t first = 0; first < points; first += kBatch) {
    context.throw_if_cancelled();
    const std::size_t count = std::min(kBatch, points - first);
    std::array<bool, kBatch> would_move{};
    parallel_ranges(context, count, kPointsInAJob,
                    [&](std::size_t begin, std::size_t end, unsigned) {
                      for (std::size_t i = begin; i < end; ++i)
                        would_move[i] = sums.would_move(first + i);
                    });
    for (std::size_t i = 0; i < count; ++i)
      moved += would_move[i] && sums.move_to_best(first + i) ? 1 : 0;
  }
  return moved;
}

Solution solve(const Points& points, KMeansSettings settings, const Context& context) {
  Solution best;
  if (points.size() == 0) return best;
  const std::size_t starts =
      std::clamp<std::size_t>(kValuesForAllStarts / (points.value_count + 1), 1, kMostStarts);
  for (std::size_t start = 0; start < starts; ++start) {
    std::mt19937_64 random(start);
    ClusterSums sums(points, choose_seeds(points, settings.k, random, context), settings.spherical);
    // The first pass only places the points.
    for (std::size_t pass = 0; pass < kMostPasses; ++pass) {
      context.progress("clustering", pass, 0);
      if (improve(sums, points.size(), context) <= points.size() / kSettled) break;
    }
    if (sums.worth() > best.worth) best = {sums.cluster_of(), sums.worth()};
  }
  return best;
}

// Where the curve stands highest above the line between its ends. That overshoots a few plain
// topics, so the last sharp bend up to there comes first.
std::size_t elbow(const std::vector<std::size_t>& ks, const std::vector<double>& worths) {
  constexpr double kSharp = 4;  // How many times the slope must fall.
  const auto slope = [&](std::size_t from, std::size_t to) {
    return (worths[to] - worths[from]) / static_cast<double>(ks[to] - ks[from]);
  };
  const auto height = [&](std::size_t i) { return worths[i] - slope(0, ks.size() - 1) * ks[i]; };
  std::size_t highest = 1;
  for (std::size_t i = 2; i + 1 < ks.size(); ++i) {
    if (height(i) > height(highest)) highest = i;
  }
  for (std::size_t i = highest; i > 0; --i) {
    double after = 0;
    for (std::size_t j = i + 1; j < ks.size(); ++j) after = std::max(after, slope(i, j));
    if (slope(i - 1, i) > kSharp * after) return i;
  }
  return highest;
}

}  // namespace

Clusters kmeans(const Dataset& data, KMeansSettings settings, const Context& context) {
  const Points points(data, settings.spherical, context);
  return Clusters(points.by_row(solve(points, settings, context).cluster_of));
}

std::size_t choose_k(const Dataset& data, bool spherical, const Context& context) {
  // Enough for 60 in each of the most clusters that are tried.
  constexpr std::size_t kSample = 3000;
  const Points points(data.subset(sample_of_rows(data.size(), kSample)), spherical, context);
  std::vector<std::size_t> ks{1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 25, 32, 40, 50};
  std::erase_if(ks, [&](std::size_t k) { return 2 * k > points.size(); });
  if (ks.size() < 3) return 2;

  context.progress("choosing how many clusters", 0, 0);
  std::vector<double> worths(ks.size());
  parallel_for(context, ks.size(), [&](std::size_t i, unsigned) {
    worths[i] = solve(points, {ks[i], spherical}, serial(context)).worth;
  });
  return ks[elbow(ks, worths)];
}

}  // namespace sang
