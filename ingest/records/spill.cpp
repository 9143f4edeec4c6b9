#include "ingest/records/spill.h"

#include <algorithm>

namespace sang::records {

void empty_stray_columns(std::span<Column> columns) {
  // A text and its label, of which there may rightly be few.
  constexpr std::size_t kAlwaysReal = 2;
  constexpr std::size_t kRowsToAStrayCell = 4;
  std::size_t rows = 0;
  for (const Column& column : columns) rows = std::max(rows, column.size());
  for (std::size_t i = columns.size(); i-- > kAlwaysReal;) {
    Column& column = columns[i];
    const bool may_be_labels = column.repeats() && column.distinct() > 1;
    if (!column.name.empty() || may_be_labels || column.size() * kRowsToAStrayCell > rows) return;
    column = {};
  }
}

Spill::Spill(std::span<const Column> columns, const Fields& fields, char delimiter)
    : first_cell_(columns.size()), delimiter_(delimiter) {
  const auto is_real = [&](std::size_t i) {
    return !columns[i].name.empty() || !columns[i].empty() || i == fields.text ||
           i == fields.label || i == fields.id;
  };
  while (first_cell_ > 1 && !is_real(first_cell_ - 1)) --first_cell_;
  follows_text_ = first_cell_ - 1 == fields.text;
}

void Spill::take(const Row& row, std::string& text) {
  if (row.size() <= first_cell_) return;
  const std::size_t used = row.used();
  if (used <= first_cell_) return;
  if (rows_++ == 0) first_line_ = row.line;
  if (!follows_text_) return;
  for (std::size_t i = first_cell_; i < used; ++i) text.append({delimiter_, ' '}).append(row[i]);
}

std::string Spill::note() const {
  if (rows_ == 0) return {};
  return "line " + std::to_string(first_line_) +
         (rows_ == 1 ? " has" : " and " + std::to_string(rows_ - 1) + " more have") +
         " cells past the last column, which were " +
         (follows_text_ ? "joined to the text." : "left out.");
}

}  // namespace sang::records
