#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "classify/linear/label_block.h"
#include "index/data/dataset.h"

namespace sang {

/// Whether a row adds its value for a feature, or just 1.
enum class Counting { values, rows };

/// How much of each feature the rows of some labels have, and all rows together.
struct Tally {
  LabelBlock cells;
  Array<float> of_feature;
  std::array<double, kBlockLabels> of_label{};
  double total = 0;

  /// Calls `visit(cell, its feature's sum, its lane)` for each cell that is not zero.
  void for_each_cell(auto visit) const {
    for (std::size_t feature = 0; feature < of_feature.size(); ++feature) {
      const std::span<float> row = cells[feature];
      for (std::uint32_t lanes = cells.nonzero_lanes(feature); lanes != 0; lanes &= lanes - 1) {
        const std::size_t lane = std::countr_zero(lanes);
        visit(row[lane], of_feature[feature], lane);
      }
    }
  }
};

[[nodiscard]] Tally count_by_label(const Dataset& data, LabelRange range, Counting counting);

/// A tally as plain numbers. Those of several datasets add up to that of all their rows: a double
/// has room for every bit of a sum of weights, so the order does not matter.
[[nodiscard]] Array<double> sum_by_label(const Dataset& data, LabelRange range, Counting counting);
[[nodiscard]] Tally tally_of(std::span<const double> sums, LabelRange range);

}  // namespace sang
