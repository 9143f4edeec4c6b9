#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "ingest/records/fields.h"
#include "ingest/records/rows.h"

// A delimiter that was not quoted spills the rest of its cell into the next ones, and a spreadsheet
// then pads every row to that width.
namespace sang::records {

/// Empties the last columns if they have no name and only a few odd cells, so that none is a field.
void empty_stray_columns(std::span<Column> columns);

/// Looks after the cells past a table's last real column.
class Spill {
 public:
  Spill() = default;
  Spill(std::span<const Column> columns, const Fields& fields, char delimiter);

  /// Adds those of `row` to its `text`, if that is the last column.
  void take(const Row& row, std::string& text);
  /// What became of them. Empty if there were none.
  [[nodiscard]] std::string note() const;

 private:
  std::size_t first_cell_ = SIZE_MAX;
  bool follows_text_ = false;
  char delimiter_ = ',';
  std::size_t rows_ = 0;
  std::size_t first_line_ = 0;
};

}  // namespace sang::records
