// Multinomial naive Bayes. A score is the logarithm of P(label) × Π P(term | label)^value.

#include <cmath>

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

LabelBlock fit_block(const Dataset& data, LabelRange range, double alpha, bool uniform_priors) {
  LabelBlock block(data.column_count, range.size);
  std::array<double, kBlockLabels> totals{};
  for (std::size_t number = 0; number < data.size(); ++number) {
    const SparseRow& row = data.rows[number];
    for (const std::uint32_t label : data.labels[number]) {
      const std::size_t lane = label - range.first;
      if (lane >= range.size) continue;
      for (std::size_t i = 0; i < row.size(); ++i) {
        block[row.columns[i]][lane] += row.values[i];
        totals[lane] += row.values[i];
      }
    }
  }

  const std::vector<std::size_t> counts = data.label_counts();
  Lanes unseen{};
  for (std::size_t i = 0; i < range.size; ++i) {
    unseen[i] = std::log(alpha / (totals[i] + alpha * data.column_count));
    const double prior = static_cast<double>(counts[range.first + i]) / data.size();
    block.bias[i] = uniform_priors ? 0 : std::log(prior);
  }
  for (std::size_t feature = 0; feature < data.column_count; ++feature) {
    const std::span<float> weights = block[feature];
    for (std::size_t i = 0; i < range.size; ++i) {
      weights[i] =
          unseen[i] + (weights[i] > 0 ? std::log(1 + weights[i] / static_cast<float>(alpha)) : 0);
    }
  }
  return block;
}

Fit prepare(const Settings& settings) {
  const double alpha = settings.positive("alpha");
  const bool uniform = settings.choice("priors", {"data", "uniform"}) == "uniform";
  return [=](const Dataset& data, const Context& context) {
    return fit_linear(
        data, [&](LabelRange range) { return fit_block(data, range, alpha, uniform); }, context);
  };
}

}  // namespace

Learner naive_bayes_learner() {
  return {{"nb",
           "multinomial naive Bayes",
           {{"alpha", "0.003", "added to every term's count in every label"},
            {"priors", "uniform", "uniform, or data for the labels' shares"}}},
          classifier_vectors(),
          prepare,
          load_linear};
}

}  // namespace sang
