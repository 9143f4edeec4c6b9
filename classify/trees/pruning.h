#pragma once

#include <functional>

#include "classify/trees/sample.h"

namespace sang::trees {

/// C4.5's guess at the errors to come: the top of a confidence interval around those seen.
class Pessimist {
 public:
  /// Above 0 and at most a half. Lower expects more errors.
  explicit Pessimist(double confidence);

  [[nodiscard]] double errors(double weight, double seen) const;
  [[nodiscard]] double errors(const Mix& mix) const { return errors(mix.weight(), mix.errors()); }

 private:
  double confidence_;
  double deviations_;
};

/// C4.5: replaces a subtree with a leaf, or with its largest branch, where that is expected to err
/// no more.
void prune_by_errors(Node& root, Cases cases, const Columns& columns, double confidence,
                     const Context& context);

/// CART: charges for each leaf, at the price that does best on cases held out from `grow`.
void prune_by_cost(Node& root, const Sample& sample, const Columns& columns,
                   const std::function<Node(const Sample&)>& grow, const Context& context);

}  // namespace sang::trees
