#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "classify/classifier.h"
#include "classify/semi/choice.h"
#include "classify/trust/label_odds.h"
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

std::size_t calibration_budget(const Dataset& counts, std::size_t cost, bool is_tuned) {
  // Thresholds for rare labels need every row that can be had.
  if (counts.has_several_labels()) return std::max<std::size_t>(cost / 2, 10'000'000);
  return std::max<std::size_t>(cost / 2, is_tuned ? 6'000'000 : 2'000'000);
}

HeldOut scores_of_training_rows(const Scorer& scorer, const Dataset& counts) {
  HeldOut scores{counts.label_names.size()};
  for (std::size_t row = 0; row < std::min(counts.size(), Validation::kEnoughHeldOut); ++row)
    scores.add(scorer, counts.terms->hash_vector(counts.rows[row]), counts.labels[row]);
  return scores;
}

void note_lone_labels(const Dataset& labeled, const Context& context) {
  const std::vector<std::size_t> counts = labeled.label_counts();
  const auto lone = std::ranges::find(counts, 1);
  if (!labeled.table.empty() &&
      2 * static_cast<std::size_t>(std::ranges::count(counts, 1)) > labeled.size())
    return context.note(
        "most rows have a class of their own. A number to predict must first be cut into ranges.");
  if (lone == counts.end() || std::ranges::max(counts) < 5) return;
  const auto others = std::count(lone + 1, counts.end(), 1);
  context.note(fmt::format("{}{} only one document, and so will seldom be given. Add more.",
                           labeled.label_names[lone - counts.begin()],
                           others > 0 ? fmt::format(" and {} more labels have", others) : " has"));
}

// A model is always right about its own training rows, so with only those it is taken to be right
// half the time, and nothing is known of what is familiar.
Trust fit_trust(const HeldOut& held_out, bool is_really_held_out, std::vector<float> offsets,
                const Dataset& labeled) {
  const Calibrator calibrator(held_out, labeled, is_really_held_out ? 1 : held_out.size());
  Trust trust{calibrator, Familiarity(is_really_held_out ? held_out : HeldOut()),
              Brevity::fit(held_out, calibrator), std::move(offsets)};
  if (calibrator.allows_several()) trust.thresholds = fit_thresholds(held_out, calibrator, labeled);
  return trust;
}

// Unless `scorer` is null, it is fitted on all of `counts` while the calibration runs.
Rehearsal rehearse(const Dataset& counts, const Recipe& recipe, std::optional<Scorer>* scorer,
                   const Context& context) {
  const Dataset labeled = counts.labeled();
  const std::size_t cost = Validation::cost_of(labeled);
  const auto for_calibration = [&] {
    // Tables are mostly evaluated, in ten folds, and there a fold or two of their own will do.
    constexpr std::size_t kEnoughRowsOfTable = 100;
    return Validation(labeled, calibration_budget(labeled, cost, recipe.given.tune),
                      labeled.table.empty() ? Validation::kEnoughHeldOut : kEnoughRowsOfTable);
  };
  Tuned tuned{recipe};
  if (recipe.given.tune) {
    tuned = tune(recipe, labeled, Validation(labeled, tuning_budget(cost)), context);
    if (tuned.held_out.size() < labeled.size()) tuned.held_out = {};
  }
  SemiChoice semi;
  if (labeled.size() == counts.size() || recipe.given.semi == Semi::none) {
    tuned.recipe.semi.method = Semi::none;
  } else {
    semi = choose_semi(counts, labeled, for_calibration(), recipe, tuned, context);
    context.note(semi.reason);
  }

  context.progress("training", 0, 0);
  const auto fit = [&](const auto&... meanwhile) {
    const bool is_semi = tuned.recipe.semi.method != Semi::none;
    return Scorer::fit(is_semi ? counts : labeled, tuned.recipe, silent(context), meanwhile...);
  };
  HeldOut& held_out = tuned.held_out;
  const auto hold_out = [&] {
    if (held_out.size() == 0) held_out = for_calibration().run(tuned.recipe, silent(context));
  };
  if (scorer != nullptr) {
    *scorer = fit(hold_out);
  } else {
    hold_out();
  }
  if (labeled.has_several_labels() && !can_fit_label_odds(held_out)) held_out = {};
  const bool is_held_out = held_out.size() > 0;
  std::vector<float> offsets = fit_offsets(held_out, labeled, recipe);
  held_out.shift(offsets);
  if (!is_held_out)
    held_out = scores_of_training_rows(scorer != nullptr ? **scorer : fit(), labeled);

  note_lone_labels(labeled, context);
  return {tuned.recipe,
          fit_trust(held_out, is_held_out, std::move(offsets), labeled),
          {.learner = tuned.recipe.learner->info.name,
           .documents = labeled.size(),
           .labels = counts.label_names.size(),
           .picked = std::move(tuned.picked),
           .held_out_accuracy = is_held_out ? std::optional(held_out.accuracy()) : std::nullopt,
           .unlabeled = counts.size() - labeled.size(),
           .semi = name_of(tuned.recipe.semi.method),
           .accuracy_without_unlabeled = semi.accuracy_without,
           .accuracy_with_unlabeled = semi.accuracy_with}};
}

}  // namespace

Rehearsal Rehearsal::on(const Dataset& sample, double share, const Recipe& recipe,
                        const Context& context) {
  Rehearsal rehearsal = rehearse(sample, for_sample(recipe, share), nullptr, context);
  rehearsal.recipe.vectors.min_df = recipe.vectors.min_df;
  rehearsal.recipe.vectors.max_df = recipe.vectors.max_df;
  return rehearsal;
}

Classifier Classifier::train(const Dataset& counts, const Recipe& recipe, const Context& context,
                             TrainReport* report) {
  if (std::ranges::count(counts.label_counts(), 0) > 0)
    return train(counts.without_unused_labels(), recipe, context, report);
  if (counts.label_names.size() < 2)
    throw Error("the training documents have only one label; a classifier needs two.");

  std::optional<Scorer> scorer;
  Rehearsal rehearsal = rehearse(counts, recipe, &scorer, context);
  Classifier classifier(rehearsal.recipe.learner->info.name, counts.label_names, std::move(*scorer),
                        std::move(rehearsal.trust));
  if (counts.table.empty() && classifier.feature_count() < counts.label_names.size()) {
    context.note(
        "there are fewer terms than labels, so the model can tell little. Are the thresholds too "
        "strict?");
  }
  if (report != nullptr) {
    *report = std::move(rehearsal.report);
    report->features = classifier.feature_count();
  }
  return classifier;
}

}  // namespace sang
