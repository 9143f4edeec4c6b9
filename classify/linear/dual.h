#pragma once

#include <cstddef>
#include <span>

#include "classify/linear/label_block.h"
#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang {

/// A loss over the rows plus a penalty on the weights, for each label of a range.
struct DualProblem {
  enum class Loss { squared_hinge, logistic };
  Loss loss;
  double cost;
  /// With the hinge, a label's own rows count for (mean size ÷ its size) to this power.
  double balance;
  std::size_t most_passes;
};

/// Where coordinate ascent on the dual stands. It starts from zeros.
struct Ascent {
  LabelRange range;
  LabelBlock& weights;
  std::span<Lanes> duals;  ///< For each row.
  /// Of the whole corpus, of which the rows may be a part.
  std::span<const std::size_t> label_counts;
  /// With the hinge, the penalty on each weight is divided by 1 + its value here, as a
  /// `CoarseBlock` holds it. May be null.
  const LabelBlock* freedom = nullptr;
  /// Each step moves the weights this many times as far, as other parts are taking like steps.
  float reach = 1;
};

/// Linear support vector machines (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008).
double ascend_hinge(const Dataset& data, const DualProblem& problem, const Ascent& ascent,
                    const Context& context);
double ascend_logistic(const Dataset& data, const DualProblem& problem, const Ascent& ascent,
                       const Context& context);

/// Goes on from where `ascent` stands, and returns how much the objective gained.
inline double ascend_dual(const Dataset& data, const DualProblem& problem, const Ascent& ascent,
                          const Context& context) {
  const bool is_logistic = problem.loss == DualProblem::Loss::logistic;
  return (is_logistic ? ascend_logistic : ascend_hinge)(data, problem, ascent, context);
}

}  // namespace sang
