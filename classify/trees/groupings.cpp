#include "classify/trees/groupings.h"

#include <bit>
#include <numeric>

#include "classify/trees/purity.h"

namespace sang::trees {

Histogram Histogram::of(const Sample& sample, const ValueList& list, std::span<const float> cuts) {
  const auto key = [&](float value) {
    return cuts.empty() ? value
                        : static_cast<float>(std::ranges::lower_bound(cuts, value) - cuts.begin());
  };
  std::vector<float> values;
  for (const auto [value, index] : list.entries) {
    if (!std::isnan(value) && (values.empty() || values.back() != key(value)))
      values.push_back(key(value));
  }
  const bool has_zeros = list.entries.size() < sample.cases.size();
  const std::size_t zero = std::ranges::lower_bound(values, key(0)) - values.begin();
  if (has_zeros && !std::ranges::binary_search(values, key(0)))
    values.insert(values.begin() + zero, key(0));

  Contingency counts(values.size(), sample.mix.parts.size());
  std::vector<double> listed(counts.labels());
  std::size_t at = 0;
  for (const auto [value, index] : list.entries) {
    const auto [part, weight] = sample.votes[index];
    listed[part] += weight;
    while (!std::isnan(value) && values[at] != key(value)) ++at;
    (std::isnan(value) ? counts.missing : counts[at][part]) += weight;
  }
  for (std::size_t part = 0; has_zeros && part < listed.size(); ++part)
    counts[zero][part] += std::max(0.0, sample.mix.parts[part].weight - listed[part]);
  return {std::move(values), std::move(counts)};
}

std::vector<std::uint32_t> order_by_share(const Contingency& counts, std::size_t label) {
  std::vector<std::uint32_t> order(counts.branches());
  std::ranges::iota(order, 0);
  std::vector<double> shares(order.size());
  for (const std::uint32_t value : order)
    shares[value] = counts[value][label] / (counts.size(value) + kDust);
  std::ranges::sort(order, {},
                    [&](std::uint32_t value) { return std::pair(shares[value], value); });
  return order;
}

// With two labels, the best groups are a cut in the order of one's share (Breiman et al., 1984).
// With more, every way is tried if there are few, and otherwise each label's order.
Grouping two_groups(const Contingency& counts, double least) {
  constexpr std::size_t kMostToTryAll = 8;
  const std::size_t values = counts.branches();
  Contingency halves(2, counts.labels());
  halves.missing = counts.missing;
  std::ranges::copy(counts.totals(), halves[0].begin());
  std::vector<std::uint32_t> groups(values);
  const auto flip = [&](std::size_t value) {
    const std::span<double> from = halves[groups[value]];
    const std::span<double> to = halves[groups[value] ^= 1];
    std::ranges::transform(from, counts[value], from.begin(), std::minus());
    std::ranges::transform(to, counts[value], to.begin(), std::plus());
  };
  Grouping best;
  const auto flip_and_try = [&](std::size_t value) {
    flip(value);
    if (std::min(halves.size(0), halves.size(1)) < least - kDust) return;
    if (const double gain = halves.gini_gain(); gain > best.merit) best = {groups, gain};
  };

  if (counts.labels() > 2 && values <= kMostToTryAll) {
    // A Gray code reaches each way by moving one value.
    for (unsigned way = 1; way < 1U << (values - 1); ++way) flip_and_try(1 + std::countr_zero(way));
    return best;
  }
  for (std::size_t label = counts.labels() == 2 ? 1 : 0; label < counts.labels(); ++label) {
    for (const std::uint32_t value : order_by_share(counts, label)) flip_and_try(value);
    for (std::size_t value = 0; value < values; ++value) flip(value);
  }
  return best;
}

}  // namespace sang::trees
