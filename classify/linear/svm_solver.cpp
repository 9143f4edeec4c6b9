#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

#include "classify/linear/dual.h"
#include "classify/linear/passes.h"

namespace sang {
namespace {

// For each label, 1 / 2C of its own rows.
Lanes slack_of_positives(std::span<const std::size_t> counts, LabelRange range,
                         const DualProblem& problem) {
  const double mean = std::reduce(counts.begin(), counts.end(), 0.0) / counts.size();
  Lanes slack{};
  for (std::size_t i = 0; i < range.size; ++i) {
    const double share = std::pow(counts[range.first + i] / mean, problem.balance);
    slack[i] = static_cast<float>(share / (2 * problem.cost));
  }
  return slack;
}

// For each label, how far a unit step along the row moves the row's own score.
Lanes curvatures(const SparseRow& row, const CoarseBlock* freedom, float reach,
                 std::vector<float>& squares) {
  Lanes result{};
  if (freedom != nullptr) {
    squares.resize(row.size());
    std::ranges::transform(row.values, squares.begin(), [](float value) { return value * value; });
    result = freedom->dot({row.columns, squares, {}});
  }
  const float plain = static_cast<float>(row.squared_length()) + kBiasFeature * kBiasFeature;
  for (float& curvature : result) curvature = (curvature + plain) * reach;
  return result;
}

}  // namespace

double ascend_hinge(const Dataset& data, const DualProblem& problem, const Ascent& ascent,
                    const Context& context) {
  const LabelRange range = ascent.range;
  LabelBlock& block = ascent.weights;
  const Lanes positive_slack = slack_of_positives(ascent.label_counts, range, problem);
  const auto negative_slack = static_cast<float>(1 / (2 * problem.cost));
  const Array<Lanes> curvature_of(data.size());
  const auto freedom =
      ascent.freedom != nullptr ? std::make_unique<CoarseBlock>(*ascent.freedom) : nullptr;
  std::vector<float> scratch;

  return ascend(data, problem.most_passes, context, [&](std::uint32_t number, std::size_t pass) {
    const SparseRow& row = data.rows[number];
    Lanes& alpha = ascent.duals[number];
    Lanes& curvature = curvature_of[number];
    __builtin_prefetch(&alpha);
    __builtin_prefetch(&curvature);
    const Lanes sums = block.dot(row);
    if (pass == 0) curvature = curvatures(row, freedom.get(), ascent.reach, scratch);
    const Lanes signs = range.signs(data.labels[number]);
    Lanes steps{};
    float gain = 0;
    for (std::size_t i = 0; i < range.size; ++i) {
      const float slack = signs[i] > 0 ? positive_slack[i] : negative_slack;
      const float gradient = signs[i] * (sums[i] + block.bias[i]) - 1 + slack * alpha[i];
      const float change = std::max(-alpha[i], -gradient / (curvature[i] + slack));
      alpha[i] += change;
      steps[i] = change * signs[i] * ascent.reach;
      block.bias[i] += steps[i] * kBiasFeature * kBiasFeature;
      gain -= change * (gradient + change * (curvature[i] + slack) / 2);
    }
    if (steps != Lanes{}) block.add(row, steps, freedom.get());
    return gain;
  });
}

}  // namespace sang
