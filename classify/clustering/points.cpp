#include "classify/clustering/points.h"

#include <cmath>

#include "classify/clustering/clusters.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// Zero for a column that some row lacks, which must stay sparse.
std::vector<float> means_of_full_columns(const Dataset& data,
                                         std::span<const std::uint32_t> frequencies) {
  std::vector<double> sums(data.column_count);
  for (const SparseRow& row : data.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) sums[row.columns[i]] += row.values[i];
  }
  std::vector<float> means(sums.size());
  for (std::size_t column = 0; column < sums.size(); ++column) {
    if (frequencies[column] == data.size())
      means[column] = static_cast<float>(sums[column] / data.size());
  }
  return means;
}

}  // namespace

Points::Points(const Dataset& data, bool spherical, const Context& context)
    : row_count_(data.size()) {
  const Array<std::uint32_t> numbers(data.column_count);  // Frequencies, at first.
  std::vector<std::size_t> offsets{0};
  std::vector<float> scales;
  for (std::uint32_t row = 0; row < data.size(); ++row) {
    const double square = spherical ? data.rows[row].squared_length() : 1;
    if (square == 0) continue;
    rows.push_back(row);
    scales.push_back(static_cast<float>(1 / std::sqrt(square)));
    offsets.push_back(offsets.back() + data.rows[row].size());
    for (const std::uint32_t column : data.rows[row].columns) ++numbers[column];
  }
  const auto means = spherical ? std::vector<float>() : means_of_full_columns(data, numbers);
  for (std::uint32_t& number : numbers) {
    value_count += number > 1 ? number : 0;
    number = number > 1 ? column_count++ : kAbsent;
  }

  columns_ = Array<std::uint32_t>(offsets.back());
  values_ = Array<float>(offsets.back());
  shared.resize(rows.size());
  squares.resize(rows.size());
  own_squares.resize(rows.size());
  const auto fill = [&](std::size_t point) {
    const SparseRow row = data.rows[rows[point]];
    const std::span columns = columns_.subspan(offsets[point], row.size());
    const std::span values = values_.subspan(offsets[point], row.size());
    const float scale = scales[point];
    // Shared values fill it from the front and its own from the back, with no branch.
    std::size_t front = 0;
    std::size_t back = row.size();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::uint32_t column = row.columns[i];
      const std::size_t is_shared = numbers[column] != kAbsent ? 1 : 0;
      columns[front] = numbers[column];
      values[front] = values[back - 1] =
          spherical ? row.values[i] * scale : row.values[i] - means[column];
      front += is_shared;
      back -= 1 - is_shared;
    }
    shared[point] = {columns.first(front), values.first(front)};
    own_squares[point] = SparseRow{columns.subspan(front), values.subspan(front)}.squared_length();
    squares[point] = shared[point].squared_length() + own_squares[point];
  };
  constexpr std::size_t kPointsInAJob = 256;
  parallel_ranges(context, size(), kPointsInAJob,
                  [&](std::size_t begin, std::size_t end, unsigned) {
                    for (std::size_t point = begin; point < end; ++point) fill(point);
                  });
}

std::vector<std::uint32_t> Points::by_row(std::span<const std::uint32_t> marks) const {
  std::vector<std::uint32_t> result(row_count_, kNoCluster);
  for (std::size_t point = 0; point < size(); ++point) result[rows[point]] = marks[point];
  return result;
}

}  // namespace sang
