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

/// Where a table begins among its first rows, and what is in it.
struct Layout {
  std::size_t title_rows = 0;
  bool has_header = false;
  std::vector<Column> columns;
};

[[nodiscard]] Layout find_layout(std::span<const Row> rows, const RecordOptions& options);

}  // namespace sang::records
