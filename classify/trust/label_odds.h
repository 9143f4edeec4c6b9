#pragma once

#include <span>
#include <vector>

#include "classify/validation/held_out.h"

// The chance that a label applies, whatever others do: a logistic regression on its score, its lead
// over the best and the mean of the others, and how common it is. All labels share it, so a rare
// one needs no held-out rows of its own.
namespace sang {

/// Whether these scores are enough to fit that regression, and would give it the right slope.
[[nodiscard]] bool can_fit_label_odds(const HeldOut& held_out);

[[nodiscard]] std::vector<double> fit_label_odds(const HeldOut& held_out,
                                                 std::span<const double> log_shares, double doubt);

void apply_label_odds(std::span<const double> weights, std::span<const float> scores,
                      std::span<const double> log_shares, std::span<double> probabilities);

}  // namespace sang
