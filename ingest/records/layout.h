#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ingest/records/column.h"
#include "ingest/records/rows.h"
#include "sang/options.h"

namespace sang::records {

/// The delimiter that Excel's `sep=` line declares, if `head` begins with one.
[[nodiscard]] std::optional<char> declared_delimiter(std::string_view head);

/// The delimiter that makes the best table of a file's first lines.
[[nodiscard]] char find_delimiter(std::string_view head);

/// Whether `head` is beyond doubt a table, under a header that names its text.
[[nodiscard]] bool is_table_of_texts(std::string_view head);

/// Whether tabs part most lines of `head` into the same number of cells, and do not just indent.
[[nodiscard]] bool is_tsv(std::string_view head);

/// Whether `head` is TSV with sentences in one column and a few labels, over and over, in another.
[[nodiscard]] bool is_labeled_tsv(std::string_view head);

/// Whether `row` is a word such as "Total" beside nothing but numbers.
[[nodiscard]] bool is_total(const Row& row);

/// Where a table begins among its first rows, and what is in it.
struct Layout {
  std::size_t title_rows = 0;
  bool has_header = false;
  /// Whether the row under the header gives the units of the columns of numbers.
  bool has_units = false;
  std::vector<Column> columns;
};

[[nodiscard]] Layout find_layout(std::span<const Row> rows, const RecordOptions& options);

}  // namespace sang::records
