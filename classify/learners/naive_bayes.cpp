// Naive Bayes. For terms it is multinomial: a score is the logarithm of P(label) × Π P(term |
// label)^value.

#include <cmath>

#include "classify/bayes/column_bayes.h"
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
  tally.for_each_cell([&](float& cell, float, std::size_t) {
    cell = std::log(1 + cell / static_cast<float>(alpha));
  });
  return tally.cells;
}

Smoothing smoothing_of(const Settings& settings) {
  const std::string name = settings.choice("smoothing", {"auto", "laplace", "m-estimate", "none"});
  const double m = settings.positive("m");
  if (name == "m-estimate") return {.in_all = m};
  return {.each = name == "none" ? 0.0 : 1.0};
}

Fit prepare(const Settings& settings) {
  const Smoothing of_categories = smoothing_of(settings);
  const Smoothing by_alpha{.each = settings.positive("alpha")};
  const Smoothing of_terms = settings.is_auto("smoothing") ? by_alpha : of_categories;
  const std::string priors = settings.choice("priors", {"auto", "data", "uniform"});
  return [=](const Dataset& data, const Context& context) {
    const bool uniform = priors == "auto" ? data.table.empty() : priors == "uniform";
    const Fit fit_terms =
        fit_by_blocks([=](const Dataset& terms, LabelRange range, const Context&) {
          return fit_block(terms, range, of_terms.added(terms.column_count), uniform);
        });
    return fit_column_bayes(data, of_categories, fit_terms, context);
  };
}

}  // namespace

Learner naive_bayes_learner() {
  return {
      .info =
          {"nb",
           "naive Bayes: multinomial for terms, and Gaussian for numbers",
           {{"alpha",
             "0.003",
             "added to every term's count in every label",
             {"0.0003", "0.001", "0.003", "0.01", "0.03"}},
            {"smoothing", "auto",
             "laplace, m-estimate or none; auto is alpha for terms, and laplace for categories"},
            {"m", "1", "the rows that the m-estimate spreads evenly over a column's values"},
            {"priors", "auto",
             "uniform, or data for the labels' shares; auto is data for a table"}}},
      .vectors = classifier_vectors(),
      .prepare = prepare,
      .load = load_column_bayes,
      .takes_columns = true};
}

}  // namespace sang
