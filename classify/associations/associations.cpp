#include "classify/associations/associations.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "classify/associations/baskets.h"

namespace sang {
namespace {

constexpr double kRounding = 1e-9;  // A tenth of 30 rows is 3, not a hair more.

struct Found {
  const ItemCounts::value_type* when;
  const ItemCounts::value_type* then;
  std::uint32_t count;

  [[nodiscard]] double confidence() const { return static_cast<double>(count) / when->second; }
};

struct RuleMaker {
  // Moves each item from `first` on to the right side in turn. That never raises the confidence, so
  // only a rule that passes can lead to more.
  void add(const Itemset& when, const Itemset& then, std::size_t first, std::uint32_t count) {
    for (std::size_t i = first; i < when.size() && when.size() > 1; ++i) {
      if (options.to_labels && !baskets.items[when[i]].is_label) continue;
      const auto left = counts.find(Itemset(when).erase(i, 1));
      if (count < options.min_confidence * left->second - kRounding) continue;
      const auto right = counts.find(then + when[i]);
      rules.push_back({&*left, &*right, count});
      if (rules.size() > kMostAssociations) refuse_too_many_associations();
      if (!options.to_labels) add(left->first, right->first, i, count);
    }
  }

  const Baskets& baskets;
  const ItemCounts& counts;
  const AssociationOptions& options;
  std::vector<Found> rules;
};

bool is_better(const Found& a, const Found& b) {
  const auto rank = [](const Found& rule) {
    return std::tuple(-rule.confidence(), ~rule.count, rule.then->second, rule.when->first.size(),
                      std::u32string_view(rule.when->first), std::u32string_view(rule.then->first));
  };
  return rank(a) < rank(b);
}

void check(const AssociationOptions& options) {
  if (!(options.min_support > 0 && options.min_support <= 1))
    throw Error::usage("--min-support must be above 0 and at most 1, such as 0.1.");
  if (!(options.min_confidence >= 0 && options.min_confidence <= 1))
    throw Error::usage("--min-confidence must be from 0 to 1, such as 0.9.");
}

}  // namespace

std::vector<AssociationRule> find_associations(const Dataset& data, const std::string& label_column,
                                               const AssociationOptions& options,
                                               const Context& context) {
  check(options);
  const auto rows = static_cast<double>(data.size());
  const auto least =
      static_cast<std::size_t>(std::max(1.0, std::ceil(options.min_support * rows - kRounding)));
  const Baskets baskets = Baskets::of(data, label_column, least, options.bins, context);
  const ItemCounts counts =
      frequent_itemsets(baskets.rows, baskets.items.size(), least, options.max_items, context);
  RuleMaker maker{baskets, counts, options};
  for (const auto& [items, count] : counts) maker.add(items, {}, 0, count);
  std::ranges::sort(maker.rules, is_better);
  maker.rules.resize(std::min(maker.rules.size(), options.top));

  const auto names = [&](const Itemset& items) {
    std::vector<std::string> names;
    for (const char32_t item : items) names.push_back(baskets.items[item].name);
    std::ranges::sort(names);
    return names;
  };
  std::vector<AssociationRule> rules;
  rules.reserve(maker.rules.size());
  for (const Found& rule : maker.rules) {
    rules.push_back({names(rule.when->first), names(rule.then->first), rule.count,
                     rule.count / rows, rule.confidence(),
                     rule.confidence() * rows / rule.then->second});
  }
  return rules;
}

}  // namespace sang
