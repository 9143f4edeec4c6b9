#pragma once

#include <functional>
#include <span>
#include <vector>
#include "ingest/records/column.h"
#include "ingest/records/rows.h"

namespace sang::records {

/// More rows than this above a header are not looked past.
inline constexpr std::size_t kMaxTitleRows = 10;

/// How many cells of `row` are not empty and pass `test`.
template <typename Test>
std::size_t count_cells(const Row& row, const Test& test) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < row.size(); ++i) count += !row[i].empty() && test(row[i]) ? 1 : 0;
  return count;
}

[[nodiscard]] std::size_t filled_cells(const Row& row);

struct Width {
  std::size_t cells = 0;
  std::size_t rows = 0;  ///< That have so many.
};

/// The commonest number of cells above one, since titles and notes have one.
[[nodiscard]] Width usual_width(std::span<const Row> rows);

/// What each column holds, in the rows that fit `width`.
template <typename Summary = Column>
[[nodiscard]] std::vector<Summary> columns_of(std::span<const Row> rows, std::size_t width) {
  std::vector<Summary> columns(width);
  for (const Row& row : rows) {
    if (!row.damage.empty() || row.used() > width) continue;
    for (std::size_t i = 0; i < row.used(); ++i) columns[i].add(row[i]);
  }
  return columns;
}

/// The leading rows of one cell, in a table of more.
[[nodiscard]] std::size_t count_titles(std::span<const Row> rows);

/// Whether `row` is 0, 1, 2, as pandas calls columns that have no names, perhaps after its index.
[[nodiscard]] bool numbers_its_columns(const Row& row);

/// Whether `row` has words or dashes over columns of numbers, and nothing else.
[[nodiscard]] bool is_units(const Row& row,
                            const std::function<bool(std::size_t column)>& holds_numbers);

/// Whether `row` is a word such as "Total" beside nothing but numbers.
[[nodiscard]] bool is_total(const Row& row);

}  // namespace sang::records
