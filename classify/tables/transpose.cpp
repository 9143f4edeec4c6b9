#include "classify/tables/transpose.h"

#include <numeric>
#include <vector>

#include "index/data/weigher.h"

namespace sang {
namespace {

void for_each_value(const Dataset& data, auto visit) {
  std::vector<float> marked;
  for (std::uint32_t number = 0; number < data.size(); ++number) {
    const SparseRow& row = data.rows[number];
    std::span<const float> values = row.values;
    if (!row.marks.empty()) {
      marked.assign(values.begin(), values.end());
      add_marks(marked, row.marks, VectorSettings().places);
      values = marked;
    }
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (values[i] != 0) visit(number, row.columns[i], values[i]);
    }
  }
}

}  // namespace

SparseMatrix transpose(const Dataset& data) {
  const Array<std::uint64_t> offsets(data.column_count + 1);
  for_each_value(data, [&](std::uint32_t, std::uint32_t column, float) { ++offsets[column + 1]; });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());

  const Array<std::uint32_t> rows(offsets.back());
  const Array<float> values(offsets.back());
  std::vector<std::uint64_t> next(offsets.begin(), offsets.end());
  for_each_value(data, [&](std::uint32_t row, std::uint32_t column, float value) {
    rows[next[column]] = row;
    values[next[column]++] = value;
  });
  return {offsets, rows, values, data.size()};
}

std::vector<float> dense_row(const SparseMatrix& matrix, std::size_t row) {
  std::vector<float> values(matrix.column_count);
  const SparseRow given = matrix[row];
  for (std::size_t i = 0; i < given.size(); ++i) values[given.columns[i]] = given.values[i];
  return values;
}

}  // namespace sang
