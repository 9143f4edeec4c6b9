// Kass (1980), without the optional step that splits merged groups again.

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <tuple>

#include "classify/trees/groupings.h"
#include "classify/trees/purity.h"

namespace sang::trees {
namespace {

// ln of the number of ways to make `groups` of `values`: a binomial, or Stirling's second kind.
double log_ways(std::size_t values, std::size_t groups, bool ordered) {
  std::vector<double> ways(groups + 1, -INFINITY);
  ways[1] = 0;
  for (std::size_t n = 2; n <= values; ++n) {
    for (std::size_t k = std::min(n, groups); k > 1; --k) {
      const double joined = ways[k] + (ordered ? 0 : std::log(k));
      ways[k] =
          std::max(joined, ways[k - 1]) + std::log1p(std::exp(-std::abs(joined - ways[k - 1])));
    }
  }
  return ways[groups];
}

class Merger {
 public:
  Merger(Contingency counts, std::span<const std::uint32_t> order, bool only_neighbors,
         double least)
      : counts_(std::move(counts)), only_neighbors_(only_neighbors), least_(least) {
    for (const std::uint32_t value : order) {
      groups_[groups_.size()] = {value};
      offer(groups_.size() - 1);
    }
  }

  // Merges the two most alike, if they are alike enough.
  bool step(double significance) {
    for (; groups_.size() > 2; pairs_.pop()) {
      const auto [is_light, log_p, first, second, size] = pairs_.top();
      if (!groups_.contains(first) || !groups_.contains(second) ||
          groups_[first].size() + groups_[second].size() != size) {
        continue;
      }
      if (!is_light && log_p <= std::log(significance)) return false;
      std::ranges::transform(row(first), row(second), row(first).begin(), std::plus());
      std::ranges::fill(row(second), 0);
      groups_[first].insert(groups_[first].end(), groups_[second].begin(), groups_[second].end());
      groups_.erase(second);
      offer(first);
      return true;
    }
    return false;
  }

  [[nodiscard]] Grouping result(bool ordered) const {
    Grouping result{std::vector<std::uint32_t>(counts_.branches()),
                    -counts_.log_p_value() - log_ways(counts_.branches(), groups_.size(), ordered)};
    for (std::uint32_t number = 0; const auto& [position, values] : groups_) {
      if (is_light(position)) return {};
      for (const std::uint32_t value : values) result.groups[value] = number;
      ++number;
    }
    return result;
  }

 private:
  std::span<double> row(std::size_t group) { return counts_[groups_[group][0]]; }
  [[nodiscard]] bool is_light(std::size_t group) const {
    return counts_.size(groups_.at(group)[0]) < least_ - kDust;
  }

  // Queues the pairs that `group` is in.
  void offer(std::size_t group) {
    auto begin = groups_.begin();
    auto end = groups_.end();
    if (only_neighbors_) {
      const auto at = groups_.find(group);
      if (at != begin) begin = std::prev(at);
      if (std::next(at) != end) end = std::next(at, 2);
    }
    Contingency pair(2, counts_.labels());
    std::ranges::copy(row(group), pair[0].begin());
    for (; begin != end; ++begin) {
      const std::size_t other = begin->first;
      if (other == group) continue;
      std::ranges::copy(row(other), pair[1].begin());
      pairs_.emplace(is_light(group) || is_light(other), pair.log_p_value(), std::min(group, other),
                     std::max(group, other), groups_[group].size() + groups_[other].size());
    }
  }

  Contingency counts_;  // A group's are under its first value.
  bool only_neighbors_;
  double least_;
  std::map<std::size_t, std::vector<std::uint32_t>> groups_;
  // The last is how many values the two had, which shows whether either has grown since.
  std::priority_queue<std::tuple<bool, double, std::size_t, std::size_t, std::size_t>> pairs_;
};

}  // namespace

Grouping merged_groups(const Contingency& counts, bool ordered, double least, double significance) {
  // With more, the pairs are too many, so values are lined up by the commonest label's share.
  constexpr std::size_t kMostToPairAll = 64;
  if (counts.branches() < 2) return {};
  const bool is_many = counts.branches() > kMostToPairAll;
  std::vector<std::uint32_t> order(counts.branches());
  std::ranges::iota(order, 0);
  if (is_many && !ordered) {
    const std::vector<double> totals = counts.totals();
    order = order_by_share(counts, std::ranges::max_element(totals) - totals.begin());
  }
  Merger merger(counts, order, ordered || is_many, least);
  while (merger.step(significance)) {
  }
  return merger.result(ordered);
}

}  // namespace sang::trees
