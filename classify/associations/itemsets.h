#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sang/context.h"

namespace sang {

/// The numbers of some items, rising. As a string, it can be hashed and viewed.
using Itemset = std::u32string;
using ItemCounts = std::unordered_map<Itemset, std::uint32_t>;

/// More frequent sets than this, or more rules, are refused.
inline constexpr std::size_t kMostAssociations = 1'000'000;
[[noreturn]] void refuse_too_many_associations();

/// Every set of at most `longest` items that `least` baskets have, with how many do. Items are
/// numbered below `items`, and it is quickest if the commonest come first.
[[nodiscard]] ItemCounts frequent_itemsets(const std::vector<Itemset>& baskets, std::size_t items,
                                           std::size_t least, std::size_t longest,
                                           const Context& context);

}  // namespace sang
