#include <algorithm>
#include <optional>

#include "classify/classifier.h"
#include "classify/trust/thresholds.h"
#include "classify/validation/tuning.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// Budgets, in counts to train on. A dozen recipes are tried, so each gets a small part of a large
// corpus. Calibration needs a model more like the final one.
std::size_t tuning_budget(std::size_t cost) {
  return std::clamp<std::size_t>(cost / 10, 800'000, 10'000'000);
}

std::size_t calibration_budget(const Dataset& counts, std::size_t cost) {
  // Thresholds for rare labels need every row that can be had.
  if (counts.has_several_labels()) return std::max<std::size_t>(cost / 2, 10'000'000);
  return std::max<std::size_t>(cost / 3, 1'500'000);
}

HeldOut scores_of_training_rows(const Scorer& scorer, const Dataset& counts) {
  HeldOut scores{counts.label_names.size()};
  for (std::size_t row = 0; row < std::min(counts.size(), Validation::kEnoughHeldOut); ++row)
    scores.add(scorer, counts.terms->hash_vector(counts.rows[row]), counts.labels[row]);
  return scores;
}

}  // namespace

Classifier Classifier::train(const Dataset& counts, const Recipe& recipe, const Context& context,
                             TrainReport* report) {
  if (std::ranges::count(counts.label_counts(), 0) > 0)
    return train(counts.without_unused_labels(), recipe, context, report);
  if (counts.label_names.size() < 2)
    throw Error("the training documents have only one label; a classifier needs two.");

  const std::size_t cost = Validation::cost_of(counts);
  Tuned tuned{recipe};
  if (recipe.given.tune) {
    tuned = tune(recipe, counts, Validation(counts, tuning_budget(cost)), context);
    if (tuned.held_out.size() < counts.size()) tuned.held_out = {};
  }

  context.progress("training", 0, 0);
  std::optional<Scorer> scorer;
  HeldOut& held_out = tuned.held_out;
  parallel_for(context, held_out.size() > 0 ? 1 : 2, [&](std::size_t job, unsigned) {
    if (job == 0) {
      scorer = Scorer::fit(counts, tuned.recipe, silent(context));
    } else {
      held_out =
          Validation(counts, calibration_budget(counts, cost)).run(tuned.recipe, serial(context));
    }
  });
  const bool is_held_out = held_out.size() > 0;
  if (!is_held_out) held_out = scores_of_training_rows(*scorer, counts);

  Classifier classifier(tuned.recipe, counts, std::move(*scorer), held_out, is_held_out);
  if (classifier.feature_count() < counts.label_names.size()) {
    context.note(
        "there are fewer terms than labels, so the model can tell little. Are the thresholds too "
        "strict?");
  }
  if (report != nullptr) {
    *report = {
        .learner = classifier.learner(),
        .documents = counts.size(),
        .labels = counts.label_names.size(),
        .features = classifier.feature_count(),
        .picked = std::move(tuned.picked),
        .held_out_accuracy = is_held_out ? std::optional(held_out.accuracy()) : std::nullopt};
  }
  return classifier;
}

// A model is always right about its own training rows, so with only those it is taken to be right
// half the time, and nothing is known of what is familiar.
Classifier::Classifier(const Recipe& recipe, const Dataset& counts, Scorer scorer,
                       const HeldOut& held_out, bool is_really_held_out)
    : learner_(recipe.learner->info.name),
      labels_(counts.label_names),
      scorer_(std::move(scorer)),
      calibrator_(held_out, counts, is_really_held_out ? 1 : held_out.size()),
      familiarity_(is_really_held_out ? held_out : HeldOut()) {
  if (calibrator_.allows_several()) thresholds_ = fit_thresholds(held_out, calibrator_, counts);
}

}  // namespace sang
