#pragma once

#include <vector>

#include "classify/recipe.h"

namespace sang {

/// `recipe`, with what suits a table in place of the defaults that suit text.
[[nodiscard]] Recipe for_table(Recipe recipe);

/// For each column of raw counts, whether `TrainOptions::select` keeps it. Empty if that is unset.
[[nodiscard]] std::vector<bool> selected_columns(const Dataset& counts, const Recipe& recipe,
                                                 const Context& context);

}  // namespace sang
