#pragma once

#include <cstdint>
#include <vector>

#include "classify/trees/purity.h"
#include "classify/trees/sample.h"
#include "index/data/list_table.h"

namespace sang::trees {

/// The terms that a tree may test, and the rows that have them. Immutable.
class TermTests {
 public:
  /// Keeps the `count` with the most gain. A term that only one row has is never among them, so a
  /// tree does not spell what only one document says.
  TermTests(const Dataset& data, const Columns& columns, std::size_t count, const Context& context);

  /// Calls `visit(column, gain in purity, weight that has it)` for each term that leaves the weight
  /// `least` on both sides. The work is in proportion to the terms that the sample's rows have.
  template <typename Purity>
  void scan(const Sample& sample, const Purity& purity, double least, auto visit) const {
    if (columns_.empty()) return;
    struct Sums {
      double weight = 0;
      double cells_with = 0;
      double cells_lost = 0;  // By the cases that lack it, beside the parent.
    };
    std::vector<Sums> sums(columns_.size());
    std::vector<float> of_label(columns_.size());
    double cells = 0;
    auto each = sample.cases.begin();
    for (const auto& [label, whole] : sample.mix.parts) {
      for (; each != sample.cases.end() && each->label == label; ++each) {
        const float weight = each->weight;
        for (const std::uint32_t term : of_row_[each->row]) of_label[term] += weight;
      }
      const double cell = purity.cell(whole, whole);
      cells += cell;
      for (std::size_t term = 0; term < sums.size(); ++term) {
        if (of_label[term] == 0) continue;
        const double weight = std::min<double>(whole, std::exchange(of_label[term], 0));
        sums[term].weight += weight;
        sums[term].cells_with += purity.cell(weight, whole);
        sums[term].cells_lost += cell - purity.cell(whole - weight, whole);
      }
    }
    const double total = sample.mix.weight();
    for (std::size_t term = 0; term < sums.size(); ++term) {
      const auto [weight, with, lost] = sums[term];
      if (std::min(weight, total - weight) < least - kDust) continue;
      const double branches = purity.of(weight, with) + purity.of(total - weight, cells - lost);
      visit(columns_[term], branches - purity.of(total, cells), weight);
    }
  }

 private:
  std::vector<std::uint32_t> columns_;
  ListTable<std::span<const std::uint32_t>> of_row_;  // Positions in `columns_`.
};

}  // namespace sang::trees
