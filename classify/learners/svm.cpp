// A linear support vector machine, one label against the rest.

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

FitRows prepare_svm(const Settings& settings) {
  const DualProblem problem{DualProblem::Loss::squared_hinge, settings.positive("c"),
                            settings.flag("balanced") ? 1.0 : 0.0, settings.count("passes")};
  return fit_by_blocks([problem](const Rows& data, LabelRange range, const Context& context) {
    return data.solve(range, problem, nullptr, context);
  });
}

}  // namespace

Learner svm_learner() {
  return {
      .info = {"svm",
               "linear support vector machine",
               {{"c",
                 "1",
                 "the cost of an error; lower regularizes more",
                 {"0.1", "0.3", "1", "3", "10"}},
                {"balanced", "true", "count the documents of a rare label for more"},
                {"passes", "100", "the most passes, if it has not converged before"}}},
      .vectors = classifier_vectors(),
      .prepare = on_one_machine<prepare_svm>,
      .load = load_linear,
      .prepare_for_rows = prepare_svm,
      .on_tables = {Scaling::standard, {{"c", "10"}, {"balanced", "false"}}, {"10", "1", "100"}}};
}

}  // namespace sang
