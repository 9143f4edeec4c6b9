#include <algorithm>
#include <cmath>
#include <utility>

#include "classify/linear/dual.h"
#include "classify/linear/passes.h"

namespace sang {
namespace {

double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

double entropy(double p) {
  return p > 0 && p < 1 ? -p * std::log(p) - (1 - p) * std::log(1 - p) : 0;
}

// The dual variable is the probability that the row is misjudged. With the others fixed, the best
// one has logit(p) + margin + stiffness × (p − `before`) = 0. That rises with the logit, and the
// root is bracketed, so Newton's steps are kept within what is left of the bracket. Where
// they do not shrink, as when they leap to and fro over a stiff bend, it is halved instead.
double best_doubt(double before, double margin, double stiffness) {
  constexpr int kMostSteps = 60;
  constexpr double kCloseEnough = 0.01;
  double low = -margin - stiffness * (1 - before);
  double high = -margin + stiffness * before;
  double logit = -margin;
  double stride = 2 * stiffness;
  for (int step = 0;; ++step) {
    const double p = sigmoid(logit);
    const double excess = logit + margin + stiffness * (p - before);
    if (std::abs(excess) < kCloseEnough || step == kMostSteps) return p;
    (excess > 0 ? high : low) = logit;
    const double newton = logit - excess / (1 + stiffness * p * (1 - p));
    const bool is_good = low < newton && newton < high && 2 * std::abs(newton - logit) < stride;
    const double next = is_good ? newton : (low + high) / 2;
    stride = std::abs(next - std::exchange(logit, next));
  }
}

}  // namespace

double ascend_logistic(const Dataset& data, const DualProblem& problem, const Ascent& ascent,
                       const Context& context) {
  const LabelRange range = ascent.range;
  LabelBlock& block = ascent.weights;
  const std::span<Lanes> doubts = ascent.duals;
  const double cost = problem.cost * ascent.reach;
  return ascend(data, problem.most_passes, context, [&](std::uint32_t number, std::size_t) {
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
}

}  // namespace sang
