// The perceptron, one label against the rest: a row on the wrong side is added to the weights.

#include <numeric>

#include "classify/linear/linear_model.h"
#include "classify/shuffle.h"

namespace sang {
namespace {

// The bias is the weight of a constant feature. Were it as large as a whole row, it would swamp it.
constexpr float kConstant = 0.1F;

struct PerceptronOptions {
  bool averaged;
  float rate;
  std::size_t passes;
};

void update(LabelBlock& block, const SparseRow& row, Lanes steps, float factor) {
  for (std::size_t i = 0; i < kBlockLabels; ++i) {
    steps[i] *= factor;
    block.bias[i] += steps[i] * kConstant * kConstant;
  }
  block.add(row, steps);
}

LabelBlock fit_perceptron(const Dataset& data, LabelRange range, const PerceptronOptions& options,
                          const Context& context) {
  LabelBlock block(data.column_count, range.size);
  // The mean of the weights over all steps: an update counts for the share of steps still to come.
  LabelBlock mean(options.averaged ? data.column_count : 0, range.size);
  const auto all_steps = static_cast<double>(options.passes * data.size());
  double steps_left = all_steps;

  std::vector<std::uint32_t> order(data.size());
  std::ranges::iota(order, 0);
  std::mt19937_64 random;
  bool erred = true;
  for (std::size_t pass = 0; pass < options.passes && erred; ++pass) {
    context.throw_if_cancelled();
    shuffle(order, random);
    erred = false;
    for (const std::uint32_t number : order) {
      const SparseRow& row = data.rows[number];
      const Lanes sums = block.dot(row);
      Lanes steps = range.signs(data.labels[number]);
      for (std::size_t i = 0; i < range.size; ++i) {
        if (steps[i] * (sums[i] + block.bias[i]) > 0) steps[i] = 0;
      }
      if (steps != Lanes{}) {
        erred = true;
        update(block, row, steps, options.rate);
        if (options.averaged) update(mean, row, steps, options.rate * steps_left / all_steps);
      }
      --steps_left;
    }
  }
  return options.averaged ? mean : block;
}

Fit prepare_perceptron(const Settings& settings) {
  const PerceptronOptions options{settings.flag("averaged"),
                                  static_cast<float>(settings.positive("rate")),
                                  settings.count("passes")};
  return fit_by_blocks([options](const Dataset& data, LabelRange range, const Context& context) {
    return fit_perceptron(data, range, options, context);
  });
}

}  // namespace

Learner perceptron_learner() {
  return {
      .info = {"perceptron",
               "averaged perceptron",
               {{"averaged", "true", "use the mean of the weights over all steps, not the last"},
                {"rate", "1", "the size of a step"},
                {"passes", "5", "the most passes, if every one still has errors"}}},
      .vectors = classifier_vectors(),
      .prepare = prepare_perceptron,
      .load = load_linear,
      .on_tables = {Scaling::standard}};
}

}  // namespace sang
