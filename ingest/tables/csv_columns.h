#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "ingest/records/rows.h"
#include "ingest/tables/row_plan.h"

namespace sang::records {

/// Where a table begins among the first rows of its file, and how to read it.
struct CsvTable {
  std::optional<std::size_t> header;
  std::size_t first_row;
  RowPlan plan;
};

/// Nothing if the rows are records: one text each, with at most a label, an id and the like.
[[nodiscard]] std::optional<CsvTable> find_table(std::string_view file, std::span<const Row> sample,
                                                 char delimiter, const ContainerContext& context);

}  // namespace sang::records
