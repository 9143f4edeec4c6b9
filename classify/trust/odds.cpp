#include "classify/trust/odds.h"

#include <Eigen/Cholesky>

namespace sang {

// Newton's method, from zero, where its steps do not overshoot.
Clues fit_odds(std::span<const Outcome> outcomes, const Clues& expected, double pull) {
  constexpr int kMostSteps = 40;
  constexpr double kCloseEnough = 0.01;
  constexpr int kSize = std::tuple_size_v<Clues>;
  using Vector = Eigen::Matrix<double, kSize, 1>;
  using Matrix = Eigen::Matrix<double, kSize, kSize>;
  Clues weights{};
  for (int step = 0; step < kMostSteps; ++step) {
    Vector slope = pull * (Vector::Map(weights.data()) - Vector::Map(expected.data()));
    Matrix curvature = pull * Matrix::Identity();
    for (const Outcome& outcome : outcomes) {
      const double p = chance(weights, outcome.clues);
      const auto clues = Vector::Map(outcome.clues.data());
      slope += (p - outcome.truth) * clues;
      curvature.noalias() += (p * (1 - p) * clues) * clues.transpose();
    }
    const Vector change = curvature.ldlt().solve(slope);
    Vector::Map(weights.data()) -= change;
    if (change.dot(slope) < kCloseEnough) break;
  }
  return weights;
}

}  // namespace sang
