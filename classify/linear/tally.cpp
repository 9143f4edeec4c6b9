#include "classify/linear/tally.h"

#include <algorithm>
#include <numeric>

namespace sang {
namespace {

// `cell(feature, lane)` and `of_feature(feature)` are what to add to.
void add_rows(const Dataset& data, LabelRange range, Counting counting, auto cell, auto of_feature,
              std::span<double> of_label, double& total) {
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
    total += sum;
    for (std::size_t i = 0; i < row.size(); ++i) of_feature(row.columns[i]) += row.values[i];
    for (const std::uint32_t label : data.labels[number]) {
      const std::size_t lane = label - range.first;
      if (lane >= range.size) continue;
      of_label[lane] += sum;
      for (std::size_t i = 0; i < row.size(); ++i) cell(row.columns[i], lane) += row.values[i];
    }
  }
}

}  // namespace

Tally count_by_label(const Dataset& data, LabelRange range, Counting counting) {
  if (counting == Counting::values) return tally_of(sum_by_label(data, range, counting), range);
  // Floats hold whole numbers exactly, in half the memory.
  Tally tally{LabelBlock(data.column_count, range.size), Array<float>(data.column_count)};
  add_rows(
      data, range, counting,
      [&](std::size_t feature, std::size_t lane) -> float& { return tally.cells[feature][lane]; },
      [&](std::size_t feature) -> float& { return tally.of_feature[feature]; }, tally.of_label,
      tally.total);
  return tally;
}

// A line for each feature and then one for all of them, with each label's sum and then the total.
Array<double> sum_by_label(const Dataset& data, LabelRange range, Counting counting) {
  const std::size_t width = range.size + 1;
  const Array<double> sums((data.column_count + 1) * width);
  const auto cell = [&](std::size_t feature, std::size_t lane) -> double& {
    return sums[feature * width + lane];
  };
  add_rows(
      data, range, counting, cell,
      [&](std::size_t feature) -> double& { return cell(feature, range.size); }, sums.last(width),
      sums.back());
  return sums;
}

Tally tally_of(std::span<const double> sums, LabelRange range) {
  const std::size_t width = range.size + 1;
  const std::size_t features = sums.size() / width - 1;
  Tally tally{LabelBlock(features, range.size), Array<float>(features), {}, sums.back()};
  for (std::size_t feature = 0; feature < features; ++feature) {
    std::copy_n(&sums[feature * width], range.size, tally.cells[feature].begin());
    tally.of_feature[feature] = sums[feature * width + range.size];
  }
  std::copy_n(&sums[features * width], range.size, tally.of_label.begin());
  return tally;
}

}  // namespace sang
