// A linear support vector machine with the squared hinge loss, one label against the rest, by
// coordinate descent on the dual (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008).

#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/linear/linear_model.h"
#include "classify/shuffle.h"

namespace sang {
namespace {

// The bias is the weight of a constant feature of this size.
constexpr float kConstant = 0.3F;
// Training stops when a pass gains less than this share of the objective.
constexpr double kTolerance = 0.01;

struct Options {
  double cost;
  bool balanced;
  std::size_t most_passes;
};

// For each label, 1 / 2C of its own rows. Balancing makes those of a rare label count for more.
Lanes slack_of_positives(const Dataset& data, LabelRange range, const Options& options) {
  const std::vector<std::size_t> counts = data.label_counts();
  const double mean = std::reduce(counts.begin(), counts.end(), 0.0) / counts.size();
  Lanes slack{};
  for (std::size_t i = 0; i < range.size; ++i) {
    const double share = options.balanced ? counts[range.first + i] / mean : 1;
    slack[i] = static_cast<float>(share / (2 * options.cost));
  }
  return slack;
}

LabelBlock fit_block(const Dataset& data, LabelRange range, const Options& options,
                     const Context& context) {
  LabelBlock block(data.column_count, range.size);
  const Lanes positive_slack = slack_of_positives(data, range, options);
  const auto negative_slack = static_cast<float>(1 / (2 * options.cost));
  const Array<Lanes> alphas(data.size());
  std::vector<float> squares(data.size());
  std::vector<std::uint32_t> order(data.size());
  std::iota(order.begin(), order.end(), 0);
  std::mt19937_64 random;

  double objective = 0;
  for (std::size_t pass = 0; pass < options.most_passes; ++pass) {
    context.throw_if_cancelled();
    shuffle(order, random);
    double gained = 0;
    for (std::size_t at = 0; at < order.size(); ++at) {
      const std::uint32_t number = order[at];
      if (at + 2 < order.size()) {
        __builtin_prefetch(&data.rows[order[at + 2]]);
        __builtin_prefetch(&data.labels[order[at + 2]]);
        __builtin_prefetch(&alphas[order[at + 2]]);
        __builtin_prefetch(data.labels[order[at + 1]].data());
        data.rows[order[at + 1]].prefetch();
      }
      const SparseRow& row = data.rows[number];
      const Lanes sums = block.dot(row);
      if (pass == 0)
        squares[number] = static_cast<float>(row.squared_length()) + kConstant * kConstant;
      const Lanes signs = range.signs(data.labels[number]);
      Lanes& alpha = alphas[number];
      Lanes steps{};
      float gain = 0;
      for (std::size_t i = 0; i < range.size; ++i) {
        const float slack = signs[i] > 0 ? positive_slack[i] : negative_slack;
        const float gradient = signs[i] * (sums[i] + block.bias[i]) - 1 + slack * alpha[i];
        const float curvature = squares[number] + slack;
        const float change = std::max(-alpha[i], -gradient / curvature);
        alpha[i] += change;
        steps[i] = change * signs[i];
        block.bias[i] += steps[i] * kConstant * kConstant;
        gain -= change * (gradient + change * curvature / 2);
      }
      if (steps != Lanes{}) block.add(row, steps);
      gained += gain;
    }
    objective += gained;
    if (gained <= kTolerance * objective) break;
  }
  return block;
}

Fit prepare(const Settings& settings) {
  const Options options{settings.positive("c"), settings.flag("balanced"),
                        settings.count("passes")};
  return [options](const Dataset& data, const Context& context) {
    return fit_linear(
        data, [&](LabelRange range) { return fit_block(data, range, options, context); }, context);
  };
}

}  // namespace

Learner svm_learner() {
  return {{"svm",
           "linear support vector machine",
           {{"c", "1", "the cost of an error; lower regularizes more"},
            {"balanced", "true", "count the documents of a rare label for more"},
            {"passes", "100", "the most passes, if it has not converged before"}}},
          classifier_vectors(),
          prepare,
          load_linear};
}

}  // namespace sang
