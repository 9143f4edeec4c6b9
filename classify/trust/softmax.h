#pragma once

#include <span>
#include <vector>

#include "classify/validation/held_out.h"

// The chances of labels that exclude each other: a softmax with a fitted temperature, whose best
// label's share is then corrected by how often such a share was right. The ranking stays the
// model's.
namespace sang {

[[nodiscard]] std::vector<double> fit_softmax(const HeldOut& held_out, double doubt);

/// Minus the log likelihood of the held-out labels, at the best temperature.
[[nodiscard]] double softmax_loss(const HeldOut& held_out);

void apply_softmax(std::span<const double> weights, std::span<const float> scores,
                   std::span<double> probabilities);

}  // namespace sang
