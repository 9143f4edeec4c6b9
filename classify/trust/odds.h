#pragma once

#include <array>
#include <cmath>
#include <numeric>
#include <span>

// Logistic regression on a handful of clues.
namespace sang {

using Clues = std::array<double, 5>;

struct Outcome {
  Clues clues;
  double truth;  ///< From 0 to 1.
};

[[nodiscard]] inline double chance(std::span<const double> weights, const Clues& clues) {
  return 1 / (1 + std::exp(-std::inner_product(clues.begin(), clues.end(), weights.begin(), 0.0)));
}

/// The likeliest weights, when each is pulled toward its `expected` value with the force `pull`.
[[nodiscard]] Clues fit_odds(std::span<const Outcome> outcomes, const Clues& expected, double pull);

}  // namespace sang
