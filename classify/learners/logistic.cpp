// Logistic regression (maximum entropy), one label against the rest, by coordinate ascent on its
// dual.

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

FitRows prepare_logistic(const Settings& settings) {
  const DualProblem problem{DualProblem::Loss::logistic, settings.positive("c"), 0,
                            settings.count("passes")};
  return fit_by_blocks([problem](const Rows& rows, LabelRange range, const Context& context) {
    return rows.solve(range, problem, nullptr, context);
  });
}

}  // namespace

Learner logistic_learner() {
  return {.info = {"logistic",
                   "logistic regression (maximum entropy)",
                   {{"c",
                     "30",
                     "the cost of an error; lower regularizes more",
                     {"3", "10", "30", "100", "300"}},
                    {"passes", "100", "the most passes, if it has not converged before"}}},
          .vectors = classifier_vectors(),
          .prepare = on_one_machine<prepare_logistic>,
          .load = load_linear,
          .prepare_for_rows = prepare_logistic,
          .on_tables = {.scaling = Scaling::standard, .costs = {"10", "1", "100"}}};
}

}  // namespace sang
