#include "classify/linear/tally.h"

#include <numeric>

namespace sang {

Tally count_by_label(const Dataset& data, LabelRange range, Counting counting) {
  Tally tally{LabelBlock(data.column_count, range.size), Array<float>(data.column_count)};
  std::vector<float> ones;
  for (std::size_t number = 0; number < data.size(); ++number) {
    SparseRow row = data.rows[number];
    double sum = row.size();
    if (counting == Counting::rows) {
      ones.resize(std::max(ones.size(), row.size()), 1);
      row.values = std::span(ones).first(row.size());
    } else {
      sum = std::accumulate(row.values.begin(), row.values.end(), 0.0);
    }
    tally.total += sum;
    for (std::size_t i = 0; i < row.size(); ++i) tally.of_feature[row.columns[i]] += row.values[i];
    for (const std::uint32_t label : data.labels[number]) {
      const std::size_t lane = label - range.first;
      if (lane >= range.size) continue;
      tally.of_label[lane] += sum;
      for (std::size_t i = 0; i < row.size(); ++i)
        tally.cells[row.columns[i]][lane] += row.values[i];
    }
  }
  return tally;
}

}  // namespace sang
