// Multinomial naive Bayes. A score is the logarithm of P(label) × Π P(term | label)^value.

#include <cmath>

#include "classify/linear/linear_model.h"
#include "classify/linear/tally.h"

namespace sang {
namespace {

LabelBlock fit_block(const Dataset& data, LabelRange range, double alpha, bool uniform_priors) {
  Tally tally = count_by_label(data, range, Counting::values);
  const std::vector<std::size_t> counts = data.label_counts();
  for (std::size_t i = 0; i < range.size; ++i) {
    tally.cells.background[i] = std::log(alpha / (tally.of_label[i] + alpha * data.column_count));
    const double prior = static_cast<double>(counts[range.first + i]) / data.size();
    tally.cells.bias[i] = uniform_priors ? 0 : std::log(prior);
  }
  tally.for_each_cell(
      [&](float& cell, float, std::size_t) { cell = std::log(1 + cell / static_cast<float>(alpha)); });
  return tally.cells;
}

Fit prepare(const Settings& settings) {
  const double alpha = settings.positive("alpha");
  const bool uniform = settings.choice("priors", {"data", "uniform"}) == "uniform";
  return fit_by_blocks([=](const Dataset& data, LabelRange range, const Context&) {
    return fit_block(data, range, alpha, uniform);
  });
}

}  // namespace

Learner naive_bayes_learner() {
  return {{"nb",
           "multinomial naive Bayes",
           {{"alpha", "0.003", "added to every term's count in every label", {"0.0003", "0.001", "0.003", "0.01", "0.03"}},
            {"priors", "uniform", "uniform, or data for the labels' shares"}}},
          classifier_vectors(),
          prepare,
          load_linear};
}

}  // namespace sang
