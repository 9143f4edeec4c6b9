#include "classify/semi/choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "classify/trust/adjustments.h"

namespace sang {
namespace {

// As many unlabeled rows as it is worth validating with. The first are a random sample.
Dataset sample_of_unlabeled(const Dataset& counts, Semi method) {
  constexpr std::size_t kLeastRows = 2000;
  const std::size_t one_in = method == Semi::em ? 3 : 8;  // Teaching trains many times over.
  std::vector<std::uint32_t> rows;
  for (std::uint32_t row = 0; row < counts.size(); ++row) {
    if (counts.labels[row].empty()) rows.push_back(row);
  }
  rows.resize(std::min(rows.size(), std::max(kLeastRows, rows.size() / one_in)));
  return counts.subset(rows);
}

// Why they are not worth trying, or nothing.
std::string reason_not_to_try(const Dataset& counts, std::size_t labeled,
                              const Validation& validation) {
  constexpr std::size_t kLeastUnlabeled = 50;
  const std::size_t unlabeled = counts.size() - labeled;
  if (!counts.table.empty()) return "they are rows of a table; --semi self tries them";
  if (counts.has_several_labels()) return "documents may have several labels";
  if (unlabeled < std::max(kLeastUnlabeled, labeled / 2))
    return "they are too few to make a difference";
  if (validation.size() == 0)
    return "too few documents have labels of yours to show whether they help; --semi em tries them";
  return "";
}

// They nearly always help where labels are few, and few labels cannot prove it. So there it is
// enough that they are not seen to do harm, unless labeled clusters have upset the labels' shares.
bool helps(const HeldOut& with, const HeldOut& without, const Dataset& labeled) {
  constexpr std::size_t kFew = 500;
  const Gain gain = gain_over(Calibrator(without, labeled).squared_errors(without),
                              Calibrator(with, labeled).squared_errors(with));
  const bool is_likely = with.size() < kFew && !std::ranges::contains(labeled.guessed, true);
  return gain.mean > (is_likely ? -0.3 : 1) * gain.standard_error;
}

}  // namespace

SemiChoice choose_semi(const Dataset& counts, const Dataset& labeled, const Validation& validation,
                       const Recipe& untuned, Tuned& tuned, const Context& context) {
  const std::size_t unlabeled = counts.size() - labeled.size();
  const bool is_asked_for = untuned.given.semi.has_value();
  if (is_asked_for && counts.has_several_labels())
    throw Error::usage(
        "--semi guesses one label for each document, and these have several. Give --semi none.");
  if (!counts.table.empty() && is_asked_for && untuned.semi.method != Semi::self)
    throw Error::usage("--semi em and co are for text. A table can have --semi self.");
  if (const std::string reason = reason_not_to_try(counts, labeled.size(), validation);
      !is_asked_for && !reason.empty())
    return {fmt::format("left out the {} unlabeled documents: {}.", unlabeled, reason)};

  // What suited a few rows says little about many.
  const bool keeps_tuning = labeled.size() >= unlabeled;
  Recipe recipe = keeps_tuning ? tuned.recipe : untuned;
  if (!is_asked_for) recipe.semi.method = Semi::em;
  context.progress("trying the unlabeled documents", 0, 0);
  HeldOut with = validation.run(recipe, context, sample_of_unlabeled(counts, recipe.semi.method));
  if (tuned.held_out.size() != with.size()) tuned.held_out = validation.run(tuned.recipe, context);

  const auto as_used = [&](HeldOut held_out) {
    held_out.shift(fit_offsets(held_out, labeled, untuned));
    return held_out;
  };
  SemiChoice choice;
  std::string evidence = "as asked";
  const bool is_measured = with.size() > 0 && with.size() == tuned.held_out.size();
  bool is_helpful = false;
  if (is_measured) {
    const HeldOut used_without = as_used(tuned.held_out);
    const HeldOut used_with = as_used(with);
    is_helpful = !is_asked_for && helps(used_with, used_without, labeled);
    choice = {"", used_without.accuracy(), used_with.accuracy()};
    evidence = fmt::format(
        "on {} held-out labeled ones, it is {:.1f}% right with them and {:.1f}% without",
        with.size(), 100 * *choice.accuracy_with, 100 * *choice.accuracy_without);
  }
  if (!is_asked_for && !is_helpful) {
    choice.reason = fmt::format("left out the {} unlabeled documents, which did not help{}.",
                                unlabeled, is_measured ? ": " + evidence : "");
    return choice;
  }
  choice.reason = fmt::format("also learned from the {} unlabeled documents, by {}: {}.", unlabeled,
                              name_of(recipe.semi.method), evidence);
  if (!keeps_tuning) tuned.picked.clear();
  tuned.recipe = std::move(recipe);
  tuned.held_out = std::move(with);
  return choice;
}

}  // namespace sang
