#include "classify/linear/svm_solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/linear/passes.h"

namespace sang {
namespace {

// For each label, 1 / 2C of its own rows.
Lanes slack_of_positives(const Dataset& data, LabelRange range, const SvmOptions& options) {
  const std::vector<std::size_t> counts = data.label_counts();
  const double mean = std::reduce(counts.begin(), counts.end(), 0.0) / counts.size();
  Lanes slack{};
  for (std::size_t i = 0; i < range.size; ++i) {
    const double share = std::pow(counts[range.first + i] / mean, options.balance);
    slack[i] = static_cast<float>(share / (2 * options.cost));
  }
  return slack;
}

// For each label, how far a unit step along the row moves the row's own score.
Lanes curvatures(const SparseRow& row, const LabelBlock* freedom, std::vector<float>& squares) {
  Lanes result{};
  if (freedom != nullptr) {
    squares.resize(row.size());
    std::ranges::transform(row.values, squares.begin(), [](float value) { return value * value; });
    result = freedom->dot({row.columns, squares, {}});
  }
  const float plain = static_cast<float>(row.squared_length()) + kBiasFeature * kBiasFeature;
  for (float& curvature : result) curvature += plain;
  return result;
}

}  // namespace

LabelBlock solve_svm(const Dataset& data, LabelRange range, const SvmOptions& options,
                     const LabelBlock* freedom, const Context& context) {
  struct State {
    Lanes alpha;
    Lanes curvature;
  };
  LabelBlock block(data.column_count, range.size);
  const Lanes positive_slack = slack_of_positives(data, range, options);
  const auto negative_slack = static_cast<float>(1 / (2 * options.cost));
  const Array<State> states(data.size());
  std::vector<float> scratch;

  ascend(data, options.most_passes, context, [&](std::uint32_t number, std::size_t pass) {
    const SparseRow& row = data.rows[number];
    auto& [alpha, curvature] = states[number];
    __builtin_prefetch(&alpha);
    __builtin_prefetch(&curvature);
    const Lanes sums = block.dot(row);
    if (pass == 0) curvature = curvatures(row, freedom, scratch);
    const Lanes signs = range.signs(data.labels[number]);
    Lanes steps{};
    float gain = 0;
    for (std::size_t i = 0; i < range.size; ++i) {
      const float slack = signs[i] > 0 ? positive_slack[i] : negative_slack;
      const float gradient = signs[i] * (sums[i] + block.bias[i]) - 1 + slack * alpha[i];
      const float change = std::max(-alpha[i], -gradient / (curvature[i] + slack));
      alpha[i] += change;
      steps[i] = change * signs[i];
      block.bias[i] += steps[i] * kBiasFeature * kBiasFeature;
      gain -= change * (gradient + change * (curvature[i] + slack) / 2);
    }
    if (steps != Lanes{}) block.add(row, steps, freedom);
    return gain;
  });
  return block;
}

}  // namespace sang
