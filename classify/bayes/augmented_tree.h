#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "classify/tables/discretize.h"

namespace sang {

/// A column as bins. The last bin stands for a missing value.
struct Variable {
  std::uint32_t column;
  std::uint32_t bins;                  ///< Not counting that one.
  std::uint32_t usual;                 ///< The bin of zero.
  std::vector<bool> is_unusual;        ///< For each row, whether it is in any other bin.
  std::vector<std::uint32_t> unusual;  ///< Those rows.
  std::vector<std::uint32_t> unusual_bins;
  std::vector<float> counts;  ///< By bin, then label.

  Variable(const Dataset& data, std::span<const std::size_t> label_counts,
           const SparseMatrix& columns, const Discretizer& discretizer, std::uint32_t column);
};

/// The rows by the bin of `first`, then of `second`, then by label. The work is in proportion to
/// the unusual rows of `first`, which for a term are few.
void count_pair(const Variable& first, const Variable& second, const Dataset& data,
                std::vector<float>& counts);

/// The parent of each variable, or `kAbsent`, in the tree whose edges have the most mutual
/// information given the label (Friedman, Geiger and Goldszmidt, 1997). The first is the root.
[[nodiscard]] std::vector<std::uint32_t> choose_parents(std::span<const Variable> variables,
                                                        const Dataset& data,
                                                        const Context& context);

}  // namespace sang
