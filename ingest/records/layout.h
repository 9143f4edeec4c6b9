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

/// How many cells of a row are known names. A phrase that merely ends in one may be data.
[[nodiscard]] std::size_t known_names(const Row& row, const RecordOptions& options = {});

/// A table's columns may be named for numbers, but not the bulk of them.
[[nodiscard]] bool could_be_names(const Row& row);

/// The row with most known names, if it has more than one.
[[nodiscard]] std::optional<std::size_t> named_header(std::span<const Row> rows,
                                                      const RecordOptions& options);

/// `rows` with their header only once, if they seem to be files that were joined end to end.
[[nodiscard]] std::optional<std::vector<Row>> without_repeated_header(std::span<const Row> rows);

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
