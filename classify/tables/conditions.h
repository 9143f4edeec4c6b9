#pragma once

#include <cstddef>
#include <string>

#include "index/data/dataset.h"
#include "sang/decision_tree.h"

namespace sang {

/// An infinite end is open. The others keep the digits that they were typed with.
[[nodiscard]] Condition range_of(std::string column, float above, float up_to);

/// The term in a column after the table's, or its number if it has no spelling.
[[nodiscard]] std::string term_at(const Dataset& data, std::size_t column);

}  // namespace sang
