#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>

#include "classify/linear/dual.h"
#include "classify/linear/passes.h"

namespace sang {
namespace {

using LaneArray = Eigen::Array<float, kBlockLabels, 1>;

auto view(auto& lanes) { return LaneArray::Map(lanes.data()); }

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
    // A lane with no sign stays at zero.
    const LaneArray sign = view(signs);
    const LaneArray slack = sign.max(0) * view(positive_slack) + (1 - sign.max(0)) * negative_slack;
    const LaneArray gradient =
        sign * (view(sums) + view(block.bias)) - sign.abs() + slack * view(alpha);
    const LaneArray stiffness = view(curvature) + slack;
    const LaneArray change = (-gradient / stiffness).max(-view(alpha));
    Lanes steps;
    view(steps) = change * sign * ascent.reach;
    view(alpha) += change;
    view(block.bias) += view(steps) * kBiasFeature * kBiasFeature;
    if (steps != Lanes{}) block.add(row, steps, freedom.get());
    return -(change * (gradient + change * stiffness / 2)).sum();
  });
}

}  // namespace sang
