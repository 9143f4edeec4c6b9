#pragma once

#include "classify/validation/tuning.h"

namespace sang {

/// As `tune`, for a table. No one learner suits most tables, so the default tries several.
[[nodiscard]] Tuned tune_for_table(const Recipe& start, const Dataset& counts,
                                   const Validation& validation, const Context& context);

}  // namespace sang
