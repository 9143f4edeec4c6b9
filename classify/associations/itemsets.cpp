// Pattern growth, as in FP-growth and LCM. The sets that end in an item are found in the baskets
// that have it, cut off there. Equal baskets are joined, so deeper levels are small however many
// rows.

#include "classify/associations/itemsets.h"

#include <algorithm>
#include <span>

namespace sang {
namespace {

struct Basket {
  std::u32string_view items;
  std::uint32_t count;
};

class Miner {
 public:
  Miner(std::size_t items, std::size_t least, std::size_t longest, const Context& context)
      : counts_(items), least_(least), longest_(longest), context_(context) {}

  // Finds the sets that are `suffix` and some items of `baskets`.
  void grow(const Itemset& suffix, std::span<const Basket> baskets) {
    context_.throw_if_cancelled();
    const ItemCounts reduced = reduce(baskets);
    std::unordered_map<char32_t, std::vector<Basket>> before;
    for (const auto& [items, count] : reduced) {
      for (std::size_t i = 0; i < items.size(); ++i)
        before[items[i]].push_back({{items.data(), i}, count});
    }
    for (const auto& [item, projected] : before) {
      const Itemset itemset = item + suffix;
      std::uint32_t& total = found[itemset];
      for (const Basket& basket : projected) total += basket.count;
      // Every part of a frequent set is frequent, so one long set shows that there are too many.
      if (std::max(found.size(), std::size_t{1} << itemset.size()) > kMostAssociations)
        refuse_too_many_associations();
      if (itemset.size() < longest_) grow(itemset, projected);
    }
  }

  ItemCounts found;

 private:
  // The distinct baskets, without the items that are rare among them.
  ItemCounts reduce(std::span<const Basket> baskets) {
    for (const auto& [items, count] : baskets) {
      for (const char32_t item : items) counts_[item] += count;
    }
    ItemCounts reduced;
    Itemset kept;
    for (const auto& [items, count] : baskets) {
      kept.clear();
      std::ranges::copy_if(items, std::back_inserter(kept),
                           [&](char32_t item) { return counts_[item] >= least_; });
      if (!kept.empty()) reduced[kept] += count;
    }
    for (const Basket& basket : baskets) {
      for (const char32_t item : basket.items) counts_[item] = 0;
    }
    return reduced;
  }

  std::vector<std::uint32_t> counts_;  // All zero between calls.
  std::size_t least_;
  std::size_t longest_;
  const Context& context_;
};

}  // namespace

void refuse_too_many_associations() {
  throw Error::usage(
      "these thresholds give over a million rules, or sets of items to make them from. Raise "
      "--min-support or --min-confidence, or give --max-items 3.");
}

ItemCounts frequent_itemsets(const std::vector<Itemset>& baskets, std::size_t items,
                             std::size_t least, std::size_t longest, const Context& context) {
  std::vector<Basket> all;
  all.reserve(baskets.size());
  for (const Itemset& basket : baskets) all.push_back({basket, 1});
  Miner miner(items, least, longest, context);
  miner.grow({}, all);
  return std::move(miner.found);
}

}  // namespace sang
