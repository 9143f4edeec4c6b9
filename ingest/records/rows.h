#pragma once

#include <csv.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/records/lines.h"

namespace sang::records {

/// A row of a table. Its cells are UTF-8, with no space around them.
class Row {
 public:
  std::size_t line = 0;
  std::string_view damage;
  bool is_left_open = false;  ///< As in `Lines`.

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }
  /// Empty past the last cell.
  [[nodiscard]] std::string_view operator[](std::size_t cell) const;
  /// The number of cells up to the last that is not empty.
  [[nodiscard]] std::size_t used() const;
  [[nodiscard]] bool has_cells_of(const Row& other) const {
    return text_ == other.text_ && ends_ == other.ends_;
  }

  void add(std::string_view cell);
  void clear();

 private:
  std::string text_;
  std::vector<std::size_t> ends_;
};

/// As many as a spreadsheet has. A row with more is damaged.
inline constexpr std::size_t kMaxCells = 16'384;

/// Parts no cells: for a table of one column, whose commas belong to the text.
inline constexpr char kNoDelimiter = '\0';

/// Cuts CSV or TSV into rows. A wrong quote costs at most its own line.
class Rows {
 public:
  Rows(TextStream stream, char delimiter);
  Rows(const Rows&) = delete;
  Rows& operator=(const Rows&) = delete;
  ~Rows() { csv_free(&parser_); }

  /// Overwrites `row` with the next that is not empty, or returns false at the end.
  bool next(Row& row);

 private:
  enum class State { complete, in_quotes, malformed };

  [[nodiscard]] bool has_quoted_cell(std::string_view line) const;
  void split(std::string_view line, Row& row) const;
  void unquote(std::string_view line, Row& row);
  bool read_continuation(Row& row);
  State parse(std::string_view line, Row& row);
  void restart(unsigned char options, Row& row);

  Lines lines_;
  char delimiter_;
  csv_parser parser_{};
  std::string first_line_;
  std::size_t last_size_ = 0;
};

}  // namespace sang::records
