#pragma once

#include <span>
#include <string_view>

#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang {

/// Puts the columns that are in `cells`, one for each row, before the terms of `counts`. Throws
/// `Error` if a column has numbers in some rows and categories in others.
void add_table(Dataset& counts, std::span<const std::string_view> cells, const Context& context);

}  // namespace sang
