// Naive Bayes. For terms it is multinomial: a score is the logarithm of P(label) × Π P(term |
// label)^value.

#include <cmath>

#include "classify/bayes/column_bayes.h"
#include "classify/linear/linear_model.h"

namespace sang {
namespace {

LabelBlock fit_nb(const Rows& data, LabelRange range, double alpha, bool uniform_priors) {
  Tally tally = data.tally(range, Counting::values);
  const std::vector<std::size_t>& counts = data.label_counts();
  for (std::size_t i = 0; i < range.size; ++i) {
    tally.cells.background[i] = std::log(alpha / (tally.of_label[i] + alpha * data.column_count()));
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

FitRows fit_terms_by(const Settings& settings, bool is_table) {
  const Smoothing by_alpha{.each = settings.positive("alpha")};
  const Smoothing smoothing = settings.is_auto("smoothing") ? by_alpha : smoothing_of(settings);
  const std::string priors = settings.choice("priors", {"auto", "data", "uniform"});
  const bool uniform = priors == "auto" ? !is_table : priors == "uniform";
  return fit_by_blocks([=](const Rows& terms, LabelRange range, const Context&) {
    return fit_nb(terms, range, smoothing.added(terms.column_count()), uniform);
  });
}

Fit prepare_nb(const Settings& settings) {
  const Smoothing of_categories = smoothing_of(settings);
  const FitRows of_text = fit_terms_by(settings, /*is_table=*/false);
  const FitRows of_table = fit_terms_by(settings, /*is_table=*/true);
  return [=](const Dataset& data, const Context& context) {
    const auto fit_terms = [&](const Dataset& terms, const Context&) {
      return (data.table.empty() ? of_text : of_table)(LocalRows(terms), context);
    };
    return fit_column_bayes(data, of_categories, fit_terms, context);
  };
}

FitRows prepare_for_rows(const Settings& settings) {
  return
      [fit = fit_terms_by(settings, /*is_table=*/false)](const Rows& rows, const Context& context) {
        return without_columns(fit(rows, context));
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
      .prepare = prepare_nb,
      .load = load_column_bayes,
      .takes_columns = true,
      .prepare_for_rows = prepare_for_rows};
}

}  // namespace sang
