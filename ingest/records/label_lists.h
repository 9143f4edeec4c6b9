#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/records/rows.h"

namespace sang::records {

/// Which of `,`, `;` and `|` part several labels in a column: those whose parts mostly occur in
/// other cells too, alone or in other company. Elsewhere they belong to a label's name.
[[nodiscard]] std::string label_separators(std::span<const Row> rows, std::size_t column);

/// Adds the labels in a cell of that column.
void add_listed_labels(std::string_view cell, std::string_view separators,
                       std::vector<std::string>& labels);

}  // namespace sang::records
