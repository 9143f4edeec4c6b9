// A support vector machine that naive Bayes guides, after Wang and Manning (2012): the more a term
// is a label's own, the less its weight for that label is held down, and the higher it starts.

#include <cmath>

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

// Rare labels gain from counting for more, but full balance costs accuracy.
constexpr double kBalance = 0.5;
constexpr std::size_t kMostPasses = 100;

// ln of how much commoner each feature is in each label than in the rest, where it is commoner.
LabelBlock affinities(const Rows& data, LabelRange range) {
  const Tally tally = data.tally(range, Counting::rows);
  Lanes per_own{};
  Lanes per_other{};
  for (std::size_t i = 0; i < range.size; ++i) {
    const double share = (tally.of_label[i] + 1) / (tally.total + 2);
    per_own[i] = static_cast<float>(1 / share);
    per_other[i] = static_cast<float>(1 / (1 - share));
  }
  tally.for_each_cell([&](float& own, float all, std::size_t i) {
    const float ratio = (own * per_own[i] + 1) / ((all - own) * per_other[i] + 1);
    own = ratio > 1 ? std::log(ratio) : 0;
  });
  return tally.cells;
}

FitRows prepare_auto(const Settings& settings) {
  const DualProblem problem{DualProblem::Loss::squared_hinge, settings.positive("c"), kBalance,
                            kMostPasses};
  const auto bayes = static_cast<float>(settings.share("bayes"));
  return fit_by_blocks([=](const Rows& data, LabelRange range, const Context& context) {
    const LabelBlock affinity = affinities(data, range);
    LabelBlock block = data.solve(range, problem, &affinity, context);
    if (bayes > 0) block.add(affinity, bayes);
    return block;
  });
}

}  // namespace

Learner auto_learner() {
  return {.info = {"auto",
                   "a support vector machine guided by naive Bayes",
                   {{"c",
                     "0.7",
                     "the cost of an error; lower regularizes more",
                     {"0.07", "0.2", "0.7", "2", "7"}},
                    {"bayes",
                     "0.02",
                     "how much of naive Bayes's score is blended in",
                     {"0", "0.02", "0.06", "0.15"}}}},
          .vectors = classifier_vectors(),
          .prepare = on_one_machine<prepare_auto>,
          .load = load_linear,
          .prepare_for_rows = prepare_auto};
}

}  // namespace sang
