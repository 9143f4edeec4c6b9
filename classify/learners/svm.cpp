// A linear support vector machine, one label against the rest.

#include "classify/linear/svm_solver.h"

namespace sang {
namespace {

Fit prepare(const Settings& settings) {
  const SvmOptions options{settings.positive("c"), settings.flag("balanced") ? 1.0 : 0.0,
                           settings.count("passes")};
  return fit_by_blocks([options](const Dataset& data, LabelRange range, const Context& context) {
    return solve_svm(data, range, options, nullptr, context);
  });
}

}  // namespace

Learner svm_learner() {
  return {
      {"svm",
       "linear support vector machine",
       {{"c", "1", "the cost of an error; lower regularizes more", {"0.1", "0.3", "1", "3", "10"}},
        {"balanced", "true", "count the documents of a rare label for more"},
        {"passes", "100", "the most passes, if it has not converged before"}}},
      classifier_vectors(),
      prepare,
      load_linear};
}

}  // namespace sang
