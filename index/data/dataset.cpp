#include "index/data/dataset.h"

#include <utility>

namespace sang {

Dataset Dataset::subset(std::span<const std::uint32_t> chosen) const {
  Dataset result{{}, {}, label_names, column_count, terms, storage};
  for (const std::uint32_t row : chosen) {
    result.rows.push_back(rows[row]);
    result.labels.push_back(labels[row]);
  }
  return result;
}

Dataset Dataset::with_rows(SparseMatrix matrix) const {
  Dataset result{{}, labels, label_names, matrix.column_count, nullptr, nullptr};
  for (std::size_t row = 0; row < matrix.size(); ++row) result.rows.push_back(matrix[row]);
  result.storage = std::make_shared<SparseMatrix>(std::move(matrix));
  return result;
}

std::vector<std::size_t> Dataset::label_counts() const {
  std::vector<std::size_t> counts(label_names.size());
  for (const auto& of_row : labels) {
    for (const std::uint32_t label : of_row) ++counts[label];
  }
  return counts;
}

}  // namespace sang
