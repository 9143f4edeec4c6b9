#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/clustering/kmeans.h"
#include "classify/clustering/profiles.h"
#include "classify/review/review.h"
#include "classify/semi/score_table.h"
#include "classify/trust/standing.h"
#include "index/data/features.h"
#include "index/neighbors/spread_query.h"

namespace sang {
namespace {

std::vector<std::uint32_t> by_falling(std::vector<std::uint32_t> rows,
                                      const std::vector<double>& merits) {
  std::ranges::sort(rows, {}, [&](std::uint32_t row) { return std::pair(-merits[row], row); });
  return rows;
}

// With few labels, whole topics may have none. So: the middle of each cluster that has none.
std::vector<std::uint32_t> by_coverage(const Dataset& vectors, std::size_t count,
                                       const Context& context) {
  constexpr std::size_t kSample = 6000;
  constexpr std::size_t kMostClusters = 300;
  std::vector<std::uint32_t> sample;
  std::size_t labeled = 0;
  for (std::uint32_t row = 0; row < vectors.size(); ++row) {
    labeled += vectors.labels[row].empty() ? 0 : 1;
    if (row < kSample || !vectors.labels[row].empty()) sample.push_back(row);
  }
  const std::size_t k = std::min({count + labeled, sample.size(), kMostClusters});
  const Dataset sampled = vectors.subset(sample);
  const Clusters clusters = kmeans(sampled, {k}, context);
  const Profiles profiles(sampled, clusters, 0);
  std::vector<double> merits(vectors.size());
  for (std::vector<std::uint32_t> members : clusters.members) {
    members = by_falling(std::move(members), profiles.centrality);
    for (std::uint32_t& row : members) row = sample[row];
    std::size_t rank = std::ranges::count_if(
        members, [&](std::uint32_t row) { return !vectors.labels[row].empty(); });
    for (const std::uint32_t row : members)
      merits[row] = members.size() / std::pow(vectors.labels[row].empty() ? ++rank : 1, 2);
  }
  std::vector<std::uint32_t> rows(vectors.size());
  std::ranges::iota(rows, 0);
  return by_falling(std::move(rows), merits);
}

// The rows whose two best labels are closest. Favouring typical rows as well helped one corpus a
// little, and cost another more.
std::vector<std::uint32_t> by_doubt(const Dataset& vectors, const Context& context) {
  const ScoreTable scores(*Recipe({}).fit(vectors.labeled(), context), vectors, context);
  std::vector<double> merits(vectors.size());
  std::vector<std::uint32_t> rows(vectors.size());
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    const Standing standing(scores[row]);
    merits[rows[row] = row] = standing.second_score - scores[row][standing.best];
  }
  return by_falling(std::move(rows), merits);
}

}  // namespace

std::vector<std::uint32_t> worth_labelling(const Dataset& counts, std::size_t count,
                                           const Context& context) {
  VectorSettings settings = classifier_vectors();
  settings.singles_up_to = 20'000;
  settings.max_features = 100'000;
  const Dataset vectors = Features::fit(counts, settings, context).vectors(counts, context);

  constexpr std::size_t kFewLabeled = 100;
  const Dataset labeled = vectors.labeled();
  const bool is_early =
      counts.label_names.size() < 2 || labeled.size() < std::min(kFewLabeled, counts.size() / 4);
  const std::vector<std::uint32_t> ranking =
      is_early ? by_coverage(vectors, count, context) : by_doubt(vectors, context);

  // One that is much like another in the batch waits, and a near copy of any is never asked for.
  constexpr double kAlike = 0.2;
  constexpr double kNearCopy = 0.8;
  constexpr std::size_t kLookedAtForEach = 10;
  std::vector<std::uint32_t> chosen;
  for (const double limit : {kAlike, kNearCopy}) {
    std::size_t looked_at = 0;
    for (const std::uint32_t row : ranking) {
      if (chosen.size() == count || (limit == kAlike && looked_at == kLookedAtForEach * count))
        break;
      if (!vectors.labels[row].empty() || vectors.rows[row].size() == 0) continue;
      ++looked_at;
      const SpreadQuery spread(vectors.rows[row], vectors.column_count, 2);
      const bool is_new =
          std::ranges::none_of(chosen,
                               [&](std::uint32_t other) {
                                 return other == row || spread.dot(vectors.rows[other]) > limit;
                               }) &&
          std::ranges::none_of(
              labeled.rows, [&](const SparseRow& other) { return spread.dot(other) > kNearCopy; });
      if (is_new) chosen.push_back(row);
    }
  }
  return chosen;
}

}  // namespace sang
