#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace sang {

struct AssociationOptions {
  double min_support = 0.1;     ///< The share of the rows that must have all of a rule's items.
  double min_confidence = 0.9;  ///< Of those with its left side, the share with its right.
  std::size_t max_items = SIZE_MAX;  ///< On both sides together.
  bool to_labels = false;            ///< Only rules whose right side is one label.
  std::size_t bins = 3;              ///< A column of numbers is cut into ranges of equal count.
  std::size_t top = SIZE_MAX;
};

/// Rows that have every item of `when` tend to have those of `then`. An item is a column's value,
/// a term or a label.
struct AssociationRule {
  std::vector<std::string> when;
  std::vector<std::string> then;
  std::size_t count = 0;  ///< The rows that have both sides.
  double support = 0;
  double confidence = 0;
  double lift = 0;  ///< The confidence, over the share of all rows that have `then`.
};

}  // namespace sang
