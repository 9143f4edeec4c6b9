#pragma once

#include <functional>
#include <memory>

#include "classify/learner.h"

namespace sang {

/// How a count becomes a chance: (count + added) / (total + added × values), where `added` is
/// `each + in_all / values`. Laplace's has `each` 1, and the m-estimate has `in_all` m.
struct Smoothing {
  double each = 0;
  double in_all = 0;

  [[nodiscard]] double added(std::size_t values) const {
    constexpr double kLeast = 1e-9;  // So that no score is infinite.
    return std::max(kLeast, each + in_all / values);
  }
};

/// Naive Bayes on a table's columns: counts for categories, and a normal curve for numbers. A
/// missing value says nothing. `fit_terms` gets the other columns, and its scores are added: it
/// must give a linear model, with the priors.
[[nodiscard]] std::unique_ptr<const Model> fit_column_bayes(const Dataset& data,
                                                            Smoothing smoothing,
                                                            const Fit& fit_terms,
                                                            const Context& context);

/// What that gives for text, given the model of its terms.
[[nodiscard]] std::unique_ptr<const Model> without_columns(std::unique_ptr<const Model> terms);

[[nodiscard]] std::unique_ptr<const Model> load_column_bayes(ArchiveReader& archive);

}  // namespace sang
