#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "classify/tables/contingency.h"
#include "classify/trees/sample.h"

namespace sang::trees {

/// The labels of each value that a column has in a sample.
struct Histogram {
  std::vector<float> values;  ///< Rising.
  Contingency counts;

  /// With `cuts`, a value stands for the position of the first cut that it is not above.
  [[nodiscard]] static Histogram of(const Sample& sample, const ValueList& list,
                                    std::span<const float> cuts = {});
};

/// A branch for each value, and how good that is. There are no groups if there is no way to split.
struct Grouping {
  std::vector<std::uint32_t> groups;
  double merit = 0;
};

/// CART's: the two groups with the most Gini gain. Each has the weight `least`.
[[nodiscard]] Grouping two_groups(const Contingency& counts, double least);

/// CHAID's: values are merged while some two do not differ at this `significance`, or one is
/// lighter than `least`. Only neighbours merge if they are `ordered`. The merit is minus the
/// logarithm of the p-value, with Bonferroni's correction.
[[nodiscard]] Grouping merged_groups(const Contingency& counts, bool ordered, double least,
                                     double significance);

/// The values, by their share of one label.
[[nodiscard]] std::vector<std::uint32_t> order_by_share(const Contingency& counts,
                                                        std::size_t label);

}  // namespace sang::trees
