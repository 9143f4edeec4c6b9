#include "classify/validation/tuning.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "classify/trust/calibrator.h"
#include "classify/validation/knobs.h"
#include "classify/validation/table_tuning.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// With fewer held-out rows, whatever wins does so by luck.
constexpr std::size_t kLeastToTune = 100;
// A few very long documents tell as little, and would take ten times as long as training.
constexpr std::size_t kMostWorkForRow = 20'000;
// Below this much work for a trial, the search is quick however long it goes on.
constexpr std::size_t kSmallWork = 600'000;

using Choice = std::vector<std::size_t>;  // A value for each knob.

struct Step {
  std::size_t knob;
  int direction;
};

struct Trial {
  HeldOut held_out;
  std::vector<double> errors;  // Empty if it could not be fitted.
  double mean_error = INFINITY;
};

// The defaults hold on many corpora, so a change must beat them by more than noise and by enough to
// matter.
bool is_clearly_better(const Trial& challenger, const Trial& holder) {
  constexpr double kStandardErrors = 2;
  constexpr double kLeastGain = 0.001;
  if (challenger.errors.empty() || holder.errors.empty()) return false;
  const Gain gain = gain_over(holder.errors, challenger.errors);
  return gain.mean > std::max(kLeastGain, kStandardErrors * gain.standard_error);
}

class Search {
 public:
  Search(const Recipe& start, const Dataset& counts, const Validation& validation,
         const Context& context)
      : start_(start),
        counts_(counts),
        context_(context),
        knobs_(open_knobs(start, counts, validation.is_sample())),
        validation_(can_narrow(validation) ? validation.narrowed(start) : validation) {}

  Tuned run() && {
    Choice center;
    std::vector<Step> steps;
    for (const Knob& knob : knobs_) {
      for (const int direction : {-1, 1}) steps.push_back({center.size(), direction});
      center.push_back(knob.start);
    }
    const bool is_small = validation_.work() < kSmallWork;
    Choice best = center;
    for (int round = 0; round < (is_small ? 4 : 2); ++round) {
      const std::vector<Step> winners = try_steps(center, steps);
      Choice next = center;
      keep_if_better(center, best);
      for (const Step step : winners) {
        keep_if_better(moved(center, step), best);
        next = moved(next, step);
      }
      if (winners.empty()) break;
      center = next;
      if (!is_small) steps = winners;
    }
    if (trials_[best].errors.empty()) return {start_};
    Tuned tuned{recipe_of(best), {}, std::move(trials_[best].held_out)};
    for (std::size_t i = 0; i < knobs_.size(); ++i)
      tuned.picked[knobs_[i].name] = knobs_[i].values[best[i]];
    return tuned;
  }

 private:
  // Where every row is held out, the winner's scores go on to calibration, which needs all words.
  [[nodiscard]] bool can_narrow(const Validation& validation) const {
    return validation.size() < counts_.size() && !start_.character_grams && !start_.given.select &&
           std::ranges::none_of(knobs_, &Knob::changes_features);
  }

  [[nodiscard]] Choice moved(Choice choice, Step step) const {
    const std::size_t value = choice[step.knob] + step.direction;
    if (value < knobs_[step.knob].values.size()) choice[step.knob] = value;
    return choice;
  }

  void keep_if_better(const Choice& choice, Choice& best) {
    if (trials_[choice].mean_error < trials_[best].mean_error) best = choice;
  }

  // For each knob, the better of its steps that beat `center`.
  std::vector<Step> try_steps(const Choice& center, const std::vector<Step>& steps) {
    std::vector<Choice> fresh;
    const auto want = [&](const Choice& choice) {
      if (trials_.try_emplace(choice).second) fresh.push_back(choice);
    };
    want(center);
    for (const Step step : steps) want(moved(center, step));
    context_.progress("tuning", 0, 0);
    parallel_for(context_, fresh.size(), [&](std::size_t i, unsigned) {
      trials_.at(fresh[i]) = try_recipe(recipe_of(fresh[i]));
    });

    std::vector<Step> winners;
    for (const Step step : steps) {
      const Trial& trial = trials_[moved(center, step)];
      if (!is_clearly_better(trial, trials_[center])) continue;
      if (winners.empty() || winners.back().knob != step.knob) {
        winners.push_back(step);
      } else if (trial.mean_error < trials_[moved(center, winners.back())].mean_error) {
        winners.back() = step;
      }
    }
    return winners;
  }

  [[nodiscard]] Trial try_recipe(const Recipe& recipe) const {
    Trial trial{validation_.run(recipe, silent(context_))};
    if (trial.held_out.size() == 0) return trial;
    trial.errors = Calibrator(trial.held_out, counts_).squared_errors(trial.held_out);
    trial.mean_error = std::reduce(trial.errors.begin(), trial.errors.end()) / trial.errors.size();
    return trial;
  }

  [[nodiscard]] Recipe recipe_of(const Choice& choice) const {
    Recipe recipe = start_;
    for (std::size_t i = 0; i < knobs_.size(); ++i) knobs_[i].set(recipe, choice[i]);
    return recipe;
  }

  const Recipe& start_;
  const Dataset& counts_;
  const Context& context_;
  std::vector<Knob> knobs_;
  Validation validation_;
  std::map<Choice, Trial> trials_;
};

}  // namespace

Gain gain_over(const std::vector<double>& before, const std::vector<double>& after) {
  const auto rows = static_cast<double>(before.size());
  double sum = 0;
  double squares = 0;
  for (std::size_t row = 0; row < before.size(); ++row) {
    sum += before[row] - after[row];
    squares += std::pow(before[row] - after[row], 2);
  }
  return {sum / rows, std::sqrt(std::max(squares - sum * sum / rows, 0.0)) / rows};
}

Tuned tune(const Recipe& start, const Dataset& counts, const Validation& validation,
           const Context& context) {
  if (start.given.tune && !counts.table.empty())
    return tune_for_table(start, counts, validation, context);
  const std::size_t least_rows = std::max(kLeastToTune, validation.work() / kMostWorkForRow);
  if (!start.given.tune || !start.learner->is_tuned || validation.size() < least_rows)
    return {start};
  return Search(start, counts, validation, context).run();
}

}  // namespace sang
