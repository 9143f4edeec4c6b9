#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "classify/classifier.h"
#include "classify/review/review.h"
#include "classify/trust/adjustments.h"
#include "classify/trust/label_odds.h"
#include "classify/validation/folds.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

constexpr std::size_t kFolds = 5;

struct Scored {
  std::vector<std::uint32_t> rows;
  HeldOut held_out;
};

// Every row that is in a fold. `Validation` scores only a sample, and does not say which rows.
Scored score_all_folds(const Dataset& counts, std::span<const std::uint32_t> fold_of,
                       const Recipe& recipe, const Context& context) {
  std::vector<Scored> folds(kFolds, {.held_out = {counts.label_names.size()}});
  parallel_for(context, kFolds, [&](std::size_t fold, unsigned) {
    auto& [tested, held_out] = folds[fold];
    std::vector<std::uint32_t> train;
    for (std::uint32_t row = 0; row < counts.size(); ++row)
      (fold_of[row] == fold ? tested : train).push_back(row);
    if (tested.empty()) return;
    const Scorer scorer = Scorer::fit(counts.subset(train), recipe, serial(context));
    for (const std::uint32_t row : tested)
      held_out.add(scorer, counts.terms->hash_vector(counts.rows[row]), counts.labels[row]);
  });
  Scored all;
  for (const Scored& fold : folds) {
    all.rows.append_range(fold.rows);
    all.held_out.append(fold.held_out);
  }
  return all;
}

// A label that only one document has is often a slip, such as "sprot". No model that has not seen
// the document knows that label, so it is in doubt if the document is at home under another.
std::vector<Doubt> doubtful_lone_labels(const Dataset& counts,
                                        std::span<const std::uint32_t> fold_of,
                                        const Recipe& recipe, const Context& context) {
  std::vector<std::uint32_t> lone;
  std::vector<std::uint32_t> others;
  for (std::uint32_t row = 0; row < counts.size(); ++row)
    (fold_of[row] == UINT32_MAX ? lone : others).push_back(row);
  if (lone.empty()) return {};
  const Dataset training = counts.subset(others).without_unused_labels();
  std::optional<Classifier> classifier;
  if (training.label_names.size() >= 2)
    classifier = Classifier::train(training, recipe, silent(context));

  const std::vector<std::string>& names = counts.label_names;
  std::vector<Doubt> doubts;
  std::set<std::string> unchecked;
  for (const std::uint32_t row : lone) {
    const Prediction found = classifier ? classifier->predict(counts, row, {}) : Prediction();
    if (found.label && !found.unfamiliar) {
      const std::uint32_t likelier = std::ranges::find(names, *found.label) - names.begin();
      if (std::ranges::count(counts.labels[row], likelier) == 0) {
        doubts.push_back({row, likelier, found.probability});
        continue;
      }
    }
    for (const std::uint32_t label : counts.labels[row]) {
      if (std::ranges::count(training.label_names, names[label]) == 0)
        unchecked.insert(names[label]);
    }
  }
  if (!unchecked.empty()) {
    context.note(fmt::format(
        R"("{}"{} only one document, so nothing tells whether it is right. Check the spelling.)",
        *unchecked.begin(),
        unchecked.size() > 1 ? fmt::format(" and {} more labels have", unchecked.size() - 1)
                             : " has"));
  }
  std::ranges::stable_sort(doubts, std::greater(), &Doubt::probability);
  return doubts;
}

}  // namespace

std::vector<Doubt> doubtful_labels(const Dataset& counts, const Recipe& recipe,
                                   const Context& context) {
  std::vector<std::uint32_t> fold_of = assign_folds(counts, copy_groups(counts), kFolds);
  keep_lone_labels(counts, fold_of);

  context.progress("checking labels", 0, 0);
  auto [rows, held_out] = score_all_folds(counts, fold_of, recipe, context);
  if (rows.empty()) throw Error("labels can be checked once some label has two documents.");
  if (counts.has_several_labels() && !can_fit_label_odds(held_out))
    throw Error("too few documents share words for their labels to be checked. Label more.");
  held_out.shift(fit_offsets(held_out, counts, recipe));

  // A label is in doubt when another is this many times as likely.
  constexpr double kLeastOdds = 10;
  const Calibrator calibrator(held_out, counts);
  std::vector<std::pair<double, Doubt>> doubts;
  std::vector<double> chances(held_out.label_count);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    calibrator.calibrate(held_out[i], chances);
    const auto best = std::ranges::max_element(chances);
    double own = 0;
    for (const std::uint32_t label : held_out.labels[i]) own = std::max(own, chances[label]);
    if (held_out.features[i] > 0 && *best > kLeastOdds * own)
      doubts.push_back(
          {own / *best, {rows[i], static_cast<std::uint32_t>(best - chances.begin()), *best}});
  }
  std::ranges::sort(doubts, {},
                    [](const auto& doubt) { return std::pair(doubt.first, doubt.second.row); });
  std::vector<Doubt> ranked(doubts.size());
  std::ranges::transform(doubts, ranked.begin(), [](const auto& doubt) { return doubt.second; });
  std::ranges::copy(doubtful_lone_labels(counts, fold_of, recipe, context),
                    std::back_inserter(ranked));
  return ranked;
}

}  // namespace sang
