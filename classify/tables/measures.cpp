#include "classify/tables/measures.h"

#include <algorithm>
#include <numeric>

#include "classify/tables/contingency.h"
#include "classify/tables/discretize.h"
#include "classify/tables/transpose.h"
#include "index/data/parallel.h"

namespace sang {

std::vector<Measures> measure_columns(const Dataset& data, const Context& context) {
  constexpr std::size_t kColumnsPerTask = 256;
  std::vector<Measures> measures(data.column_count);
  if (data.label_names.empty()) return measures;
  const Discretizer bins = Discretizer::by_labels(data, context);
  const SparseMatrix columns = transpose(data);
  const std::vector<std::size_t> counts = data.label_counts();

  // Every row starts in the bin of zero, and those that have the column move out.
  const auto measure = [&](std::size_t column) -> Measures {
    Contingency table(bins.bin_count(column), counts.size());
    const std::span<double> zeros = table[bins.bin(column, 0)];
    std::ranges::copy(counts, zeros.begin());
    const SparseRow given = columns[column];
    for (std::size_t i = 0; i < given.size(); ++i) {
      const std::uint32_t bin = bins.bin(column, given.values[i]);
      for (const std::uint32_t label : data.labels[given.columns[i]]) {
        --zeros[label];
        ++(bin == Discretizer::kMissing ? table.missing : table[bin][label]);
      }
    }
    return {table.gain(), table.gain_ratio(), table.chi_square()};
  };
  parallel_ranges(context, measures.size(), kColumnsPerTask,
                  [&](std::size_t begin, std::size_t end, unsigned) {
                    for (; begin < end; ++begin) measures[begin] = measure(begin);
                  });
  return measures;
}

std::vector<std::uint32_t> best_columns(const std::vector<Measures>& measures,
                                        double Measures::* by, std::size_t count) {
  std::vector<std::uint32_t> columns(measures.size());
  std::ranges::iota(columns, 0);
  count = std::min(count, columns.size());
  std::ranges::partial_sort(columns, columns.begin() + count, {}, [&](std::uint32_t column) {
    return std::pair(-(measures[column].*by), column);
  });
  columns.resize(count);
  return columns;
}

}  // namespace sang
