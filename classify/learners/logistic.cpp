// Logistic regression (maximum entropy), one label against the rest, by coordinate ascent on its
// dual.

#include <algorithm>
#include <cmath>

#include "classify/linear/linear_model.h"
#include "classify/linear/passes.h"

namespace sang {
namespace {

double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

double entropy(double p) {
  return p > 0 && p < 1 ? -p * std::log(p) - (1 - p) * std::log(1 - p) : 0;
}

// The dual variable is the probability that the row is misjudged. With the others fixed, the best
// one has logit(p) + margin + stiffness × (p − `before`) = 0. That rises with the logit, and the
// root is bracketed, so Newton's steps are kept within what is left of the bracket.
double best_doubt(double before, double margin, double stiffness) {
  constexpr int kMostSteps = 20;
  constexpr double kCloseEnough = 0.01;
  double low = -margin - stiffness * (1 - before);
  double high = -margin + stiffness * before;
  double logit = -margin;
  for (int step = 0;; ++step) {
    const double p = sigmoid(logit);
    const double excess = logit + margin + stiffness * (p - before);
    if (std::abs(excess) < kCloseEnough || step == kMostSteps) return p;
    (excess > 0 ? high : low) = logit;
    logit -= excess / (1 + stiffness * p * (1 - p));
    if (logit <= low || logit >= high) logit = (low + high) / 2;
  }
}

LabelBlock fit_block(const Dataset& data, LabelRange range, double cost, std::size_t most_passes,
                     const Context& context) {
  LabelBlock block(data.column_count, range.size);
  const Array<Lanes> doubts(data.size());
  ascend(data, most_passes, context, [&](std::uint32_t number, std::size_t) {
    const SparseRow& row = data.rows[number];
    const Lanes sums = block.dot(row);
    const Lanes signs = range.signs(data.labels[number]);
    const double stiffness = cost * (row.squared_length() + kBiasFeature * kBiasFeature);
    Lanes steps{};
    double gain = 0;
    for (std::size_t i = 0; i < range.size; ++i) {
      const double before = doubts[number][i];
      const double margin = signs[i] * (sums[i] + block.bias[i]);
      const double after = doubts[number][i] = best_doubt(before, margin, stiffness);
      const double change = after - before;
      steps[i] = static_cast<float>(cost * change * signs[i]);
      block.bias[i] += steps[i] * kBiasFeature * kBiasFeature;
      gain += entropy(after) - entropy(before) - change * (margin + change * stiffness / 2);
    }
    block.add(row, steps);
    return gain;
  });
  return block;
}

Fit prepare(const Settings& settings) {
  const double cost = settings.positive("c");
  const std::size_t passes = settings.count("passes");
  return fit_by_blocks([=](const Dataset& data, LabelRange range, const Context& context) {
    return fit_block(data, range, cost, passes, context);
  });
}

}  // namespace

Learner logistic_learner() {
  return {{"logistic",
           "logistic regression (maximum entropy)",
           {{"c",
             "30",
             "the cost of an error; lower regularizes more",
             {"3", "10", "30", "100", "300"}},
            {"passes", "100", "the most passes, if it has not converged before"}}},
          classifier_vectors(),
          prepare,
          load_linear};
}

}  // namespace sang
