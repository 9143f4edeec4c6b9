#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace sang {

/// x log₂ x. Fractional weights that should cancel leave dust of either sign, which counts as zero.
[[nodiscard]] inline double x_log_x(double x) { return x > 1e-9 ? x * std::log2(x) : 0; }

/// The entropy of these counts, in bits, times their sum.
[[nodiscard]] double information(std::span<const double> counts);

/// ln of the chance that chi-square, with these degrees of freedom, is at least `statistic`.
[[nodiscard]] double log_chi_square_tail(double statistic, std::size_t freedom);

/// How many rows of each label go down each branch of a test.
class Contingency {
 public:
  Contingency(std::size_t branches, std::size_t labels)
      : labels_(labels), cells_(branches * labels) {}

  [[nodiscard]] std::size_t branches() const { return cells_.size() / labels_; }
  [[nodiscard]] std::size_t labels() const { return labels_; }
  [[nodiscard]] std::span<double> operator[](std::size_t branch) {
    return {cells_.data() + branch * labels_, labels_};
  }
  [[nodiscard]] std::span<const double> operator[](std::size_t branch) const {
    return {cells_.data() + branch * labels_, labels_};
  }
  [[nodiscard]] double size(std::size_t branch) const;
  /// The branches added up.
  [[nodiscard]] std::vector<double> totals() const;

  /// In bits. As in C4.5, rows with no value gain nothing, and for the ratio are one more branch.
  [[nodiscard]] double gain() const;
  [[nodiscard]] double gain_ratio() const;
  /// The fall in Gini impurity, likewise.
  [[nodiscard]] double gini_gain() const;
  /// Pearson's statistic, over the rows that have a value.
  [[nodiscard]] double chi_square() const;
  /// ln of the chance of so high a statistic if branch and label were independent.
  [[nodiscard]] double log_p_value() const;

  /// The rows that have no value, and so are in no branch.
  double missing = 0;

 private:
  std::size_t labels_;
  std::vector<double> cells_;
};

}  // namespace sang
