#pragma once

#include <vector>

#include "classify/semi/score_table.h"

// Left to itself, a model that learns from its own guesses lets one label swallow the rest. So its
// guesses are held to the share that each label is thought to have.
namespace sang {

/// The share of each label among the unlabeled rows of `vectors`. It is that among the labeled
/// ones, unless models trained on those treat the two kinds differently, as when a user has labeled
/// the same number of each.
[[nodiscard]] std::vector<double> estimate_shares(const Dataset& vectors, const Context& context);

/// A softmax of standardised scores times `sharpness`, with a bias for each label such that the
/// unlabeled rows of `data` have the labels in these shares. The other rows are zero.
[[nodiscard]] ScoreTable in_shares(const ScoreTable& scores, float sharpness, const Dataset& data,
                                   const std::vector<double>& shares);

}  // namespace sang
