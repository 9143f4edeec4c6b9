#pragma once

#include <cstddef>
#include <vector>

#include "classify/tables/contingency.h"

namespace sang::trees {

// Each measure of a test is the purity of its branches less that of their parent, where a purity
// is `of(weight, Σ cell(a label's weight in the branch, and in the parent))`. So when a case moves
// across a threshold, one cell changes on each side, however many labels there are.

/// Minus the entropy, in bits, times the weight.
class Entropy {
 public:
  explicit Entropy(std::size_t cases) : logs_(cases + 1) {
    for (std::size_t n = 0; n <= cases; ++n) logs_[n] = x_log_x(n);
  }

  [[nodiscard]] double cell(double weight, double /*in_parent*/ = 0) const {
    const auto whole = static_cast<std::int64_t>(weight);
    return static_cast<double>(whole) == weight ? logs_[whole] : x_log_x(weight);
  }
  [[nodiscard]] double of(double weight, double cells) const { return cells - cell(weight); }

 private:
  std::vector<double> logs_;
};

struct Gini {
  [[nodiscard]] static double cell(double weight, double /*in_parent*/ = 0) {
    return weight * weight;
  }
  [[nodiscard]] static double of(double weight, double cells) { return cells / weight; }
};

/// Gives Pearson's statistic, divided by the parent's weight.
struct ChiSquare {
  [[nodiscard]] static double cell(double weight, double in_parent) {
    return weight * weight / in_parent;
  }
  [[nodiscard]] static double of(double weight, double cells) { return cells / weight; }
};

/// Less than this is what is left of fractional weights that should cancel.
inline constexpr double kDust = 1e-6;

}  // namespace sang::trees
