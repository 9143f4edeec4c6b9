#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "index/data/sparse.h"
#include "index/data/terms.h"

namespace sang {

/// Sparse rows with their labels. Rows are views of shared storage, so a subset is cheap.
struct Dataset {
  std::vector<SparseRow> rows;
  /// For each row, its labels as positions in `label_names`. An unlabeled row has none.
  std::vector<std::vector<std::uint32_t>> labels;
  std::vector<std::string> label_names;

  std::size_t column_count = 0;
  /// What the columns are, when they hold raw term counts.
  std::shared_ptr<const Terms> terms;
  std::shared_ptr<const void> storage;
  /// What the first columns are, when they come from a table. The rest are terms.
  /// In a row of raw counts, their values stand after those of the terms.
  std::vector<TableColumn> table;

  /// For each row, whether its label is only a guess: one to learn from, but never to score
  /// against. It may end after the last that is.
  std::vector<bool> guessed;

  [[nodiscard]] bool is_guessed(std::size_t row) const {
    return row < guessed.size() && guessed[row];
  }
  [[nodiscard]] std::size_t size() const { return rows.size(); }

  /// Just these rows, in this order.
  [[nodiscard]] Dataset subset(std::span<const std::uint32_t> chosen) const;

  /// These rows, and then those of `more`, which has the same columns and labels.
  [[nodiscard]] Dataset joined(const Dataset& more) const;
  /// Just the rows that have a label.
  [[nodiscard]] Dataset labeled() const;

  /// The same labels, on the rows of `matrix`.
  [[nodiscard]] Dataset with_rows(SparseMatrix matrix) const;

  /// The same rows, with the labels that none of them has left out of the numbering.
  [[nodiscard]] Dataset without_unused_labels() const;

  /// Whether some row has more than one.
  [[nodiscard]] bool has_several_labels() const;
  /// How many rows have each label.
  [[nodiscard]] std::vector<std::size_t> label_counts() const;
};

}  // namespace sang
