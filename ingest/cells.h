#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace sang {

/// The part that a column plays in its table. The values are stored.
enum class CellKind : std::uint8_t { number = 0, category = 1, text = 2, label = 3 };

/// A column that a model was trained with.
struct Heading {
  std::string name;
  CellKind kind = CellKind::number;
};

/// One column of one row. A text or a label is kept with the document, so its cell only names it.
struct Cell {
  std::string_view column;
  std::uint32_t position = 0;  ///< Of the column in its file.
  CellKind kind = CellKind::number;
  float number = NAN;
  std::string_view category;

  [[nodiscard]] bool is_missing() const { return std::isnan(number) && category.empty(); }
};

/// What a row means by a column that it has no cell for. The values are stored.
enum class Absent : char { missing = 'm', zero = 'z' };

/// A row's cells are packed in one string, which is also their stored form. Each has its column's
/// name, so that rows need no shared numbering. A document that is no row has an empty string.
void start_cells(Absent absent, std::string& cells);
void append_cell(const Cell& cell, std::string& cells);

class CellReader {
 public:
  explicit CellReader(std::string_view cells);

  [[nodiscard]] Absent absent() const { return absent_; }
  /// Overwrites `cell` with views of the packed string, or returns false at the end.
  bool next(Cell& cell);

 private:
  std::string_view take(std::size_t size);
  template <typename T>
  T number();

  std::string_view rest_;
  Absent absent_ = Absent::missing;
};

/// The first values of a row, to know it by.
[[nodiscard]] std::string title_of_cells(std::string_view cells);

}  // namespace sang
