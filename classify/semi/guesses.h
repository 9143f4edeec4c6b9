#pragma once

#include <cstddef>
#include <vector>

#include "classify/recipe.h"
#include "classify/semi/score_table.h"

// Each takes rows of which some have one label and some none, and gives `labels` for all of them:
// their own, a guess, or none where it would not guess.
namespace sang {

using RowLabels = std::vector<std::vector<std::uint32_t>>;

/// By the method of `recipe`. `vectors` are those that it makes of `counts`.
[[nodiscard]] RowLabels guess_labels(const Dataset& counts, const Dataset& vectors,
                                     const Recipe& recipe, const Context& context);

/// Naive Bayes with expectation maximisation, on raw term counts.
[[nodiscard]] RowLabels guess_by_em(const Dataset& counts, const SemiSettings& settings,
                                    const Context& context);

/// Each view's surest guesses join the training rows of the next, so with one view they join its
/// own. The views are vectors of the same rows.
[[nodiscard]] RowLabels guess_by_teaching(const std::vector<Dataset>& views, const Recipe& recipe,
                                          const Context& context);

}  // namespace sang
