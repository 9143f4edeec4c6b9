#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/output/console.h"

namespace sang::tools {

/// Rows under a header: aligned on a terminal, and TSV anywhere else.
class Table {
 public:
  enum class Kind {
    text,
    number,   ///< Aligned to the right.
    prose,    ///< Cut short if the terminal is too narrow.
    path,     ///< Likewise, but from the left, and only once the prose is short.
    context,  ///< A path that a terminal does not show if it is the same in every row.
  };
  struct Column {
    std::string name;
    Kind kind = Kind::text;
  };

  Table(Console& console, std::vector<Column> columns);

  void add(std::initializer_list<std::string_view> cells) { add_row(cells); }
  void add(const std::vector<std::string>& cells) {
    add_row(std::vector<std::string_view>(cells.begin(), cells.end()));
  }
  /// Call it after the last row.
  void finish();

 private:
  void add_row(std::span<const std::string_view> cells);
  void print_tsv(std::span<const std::string_view> cells);
  void fit_to_terminal(std::vector<std::size_t>& widths) const;

  Console& console_;
  std::vector<Column> columns_;
  std::vector<std::size_t> widths_;
  std::vector<std::vector<std::string>> held_;  // Until their widths are known.
  std::string line_;
  bool has_rows_ = false;
};

}  // namespace sang::tools
