#include "index/data/dataset.h"

#include <algorithm>
#include <utility>

namespace sang {

Dataset Dataset::subset(std::span<const std::uint32_t> chosen) const {
  Dataset result{{}, {}, label_names, column_count, terms, storage, table};
  for (const std::uint32_t row : chosen) {
    result.rows.push_back(rows[row]);
    result.labels.push_back(labels[row]);
    if (!guessed.empty()) result.guessed.push_back(is_guessed(row));
  }
  return result;
}

Dataset Dataset::joined(const Dataset& more) const {
  Dataset result = *this;
  result.rows.append_range(more.rows);
  result.labels.append_range(more.labels);
  return result;
}

Dataset Dataset::labeled() const {
  std::vector<std::uint32_t> chosen;
  for (std::uint32_t row = 0; row < size(); ++row) {
    if (!labels[row].empty()) chosen.push_back(row);
  }
  return subset(chosen);
}

Dataset Dataset::with_rows(SparseMatrix matrix) const {
  Dataset result{{}, labels, label_names, matrix.column_count, nullptr, nullptr};
  for (std::size_t row = 0; row < matrix.size(); ++row) result.rows.push_back(matrix[row]);
  result.storage = std::make_shared<SparseMatrix>(std::move(matrix));
  return result;
}

Dataset Dataset::without_unused_labels() const {
  Dataset result = *this;
  result.label_names.clear();
  std::vector<std::uint32_t> numbers;
  for (const std::size_t count : label_counts()) {
    numbers.push_back(result.label_names.size());
    if (count > 0) result.label_names.push_back(label_names[numbers.size() - 1]);
  }
  for (auto& of_row : result.labels) {
    for (std::uint32_t& label : of_row) label = numbers[label];
  }
  return result;
}

bool Dataset::has_several_labels() const {
  return std::ranges::any_of(labels, [](const auto& of_row) { return of_row.size() > 1; });
}

std::vector<std::size_t> Dataset::label_counts() const {
  std::vector<std::size_t> counts(label_names.size());
  for (const auto& of_row : labels) {
    for (const std::uint32_t label : of_row) ++counts[label];
  }
  return counts;
}

}  // namespace sang
