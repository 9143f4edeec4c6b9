#pragma once

#include <string>
#include <vector>

#include "classify/associations/itemsets.h"
#include "index/data/dataset.h"

namespace sang {

/// Each row as a set of items: its columns' values, its terms and its labels. A missing value is
/// none.
struct Baskets {
  struct Item {
    std::string name;
    bool is_label;
  };
  std::vector<Item> items;  ///< The commonest first.
  std::vector<Itemset> rows;

  /// Leaves out the items that fewer than `least` rows have. Numbers are cut into `bins` ranges.
  [[nodiscard]] static Baskets of(const Dataset& data, const std::string& label_column,
                                  std::size_t least, std::size_t bins, const Context& context);
};

}  // namespace sang
