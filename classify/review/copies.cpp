#include <algorithm>
#include <numeric>

#include "classify/review/review.h"
#include "classify/validation/disjoint_sets.h"
#include "classify/validation/folds.h"
#include "index/data/features.h"
#include "index/data/parallel.h"
#include "index/neighbors/neighbor_index.h"

namespace sang {

std::vector<std::vector<std::uint32_t>> near_copies(const Dataset& counts, const Context& context) {
  // About nine tenths of the words and pairs are shared.
  constexpr double kNearCopy = 0.9;
  constexpr std::size_t kNeighbors = 5;
  constexpr std::size_t kRowsInAJob = 64;

  // Exact copies are searched once, so that they do not crowd each other's near ones out.
  const std::vector<std::uint32_t> copies = copy_groups(counts);
  std::vector<std::uint32_t> distinct;
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    if (copies[row] == row) distinct.push_back(row);
  }
  const Dataset searched = counts.subset(distinct);
  const NeighborIndex index(Features::fit(searched, {}, context).transform(searched, context),
                            context);
  DisjointSets joined(copies);
  // Unlike rows of a table may point the same way, so there only equal ones are copies.
  constexpr double kNoDistance = 1e-6;
  const bool is_table = !counts.table.empty();
  const Metric metric{is_table ? Metric::Kind::minkowski : Metric::Kind::cosine};
  using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;
  parallel_map<Pairs>(
      context, distinct.size(), kRowsInAJob,
      [&](std::size_t begin, std::size_t end, unsigned, Pairs& pairs) {
        pairs.clear();
        for (std::size_t i = begin; i < end; ++i) {
          for (const Neighbor near : index.nearest({index.rows()[i], kNeighbors, metric})) {
            if (is_table ? near.value <= kNoDistance : near.value >= kNearCopy)
              pairs.emplace_back(distinct[i], distinct[near.row]);
          }
        }
      },
      [&](std::size_t begin, const Pairs& pairs) {
        for (const auto& [one, other] : pairs) joined.join(one, other);
        context.progress("comparing", begin, distinct.size());
      });

  const std::vector<std::uint32_t> group_of = std::move(joined).groups();
  std::vector<std::vector<std::uint32_t>> groups(counts.size());
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    if (counts.rows[row].size() > 0) groups[group_of[row]].push_back(row);
  }
  std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
  return groups;
}

}  // namespace sang
