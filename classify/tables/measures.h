#pragma once

#include <cstdint>
#include <vector>

#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang {

/// How much one column says about the label.
struct Measures {
  double gain = 0;  ///< In bits.
  double gain_ratio = 0;
  double chi_square = 0;
};

/// The measures of every column, of vectors or of raw counts. Numbers are first cut by
/// `Discretizer::by_labels`, and a term is there or not. A row counts once for each of its labels.
[[nodiscard]] std::vector<Measures> measure_columns(const Dataset& data, const Context& context);

/// The `count` columns that are highest `by` one measure, best first. Ties go to the earlier.
[[nodiscard]] std::vector<std::uint32_t> best_columns(const std::vector<Measures>& measures,
                                                      double Measures::* by, std::size_t count);

}  // namespace sang
