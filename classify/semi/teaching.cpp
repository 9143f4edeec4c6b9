// Self-training and co-training (Blum and Mitchell, 1998).

#include <algorithm>
#include <cmath>
#include <utility>

#include "classify/semi/guesses.h"
#include "classify/semi/shares.h"
#include "classify/trust/standing.h"

namespace sang {
namespace {

constexpr float kSharpness = 4;
// The doubtful rest would be noise, and the shares are only estimates.
constexpr double kTaughtInAll = 0.9;

// Gives `pupil` the surest guesses that it lacks, until it has `total` in the labels' shares.
void teach(const ScoreTable& chances, const Dataset& teacher, const std::vector<double>& shares,
           double total, double threshold, std::vector<std::size_t>& taught, Dataset& pupil) {
  std::vector<std::pair<float, std::uint32_t>> guesses;
  for (std::uint32_t row = 0; row < chances.size(); ++row) {
    if (!pupil.labels[row].empty() || teacher.rows[row].size() == 0) continue;
    const Standing standing(chances[row]);
    const float chance = chances[row][standing.best];
    if (chance >= threshold) guesses.emplace_back(standing.second_score / chance, row);
  }
  std::ranges::sort(guesses);
  for (const auto& [doubt, row] : guesses) {
    const std::size_t label = Standing(chances[row]).best;
    if (taught[label] >= std::ceil(shares[label] * total)) continue;
    pupil.labels[row].push_back(label);
    ++taught[label];
  }
}

ScoreTable scores_of(const Dataset& view, const Recipe& recipe, const Context& context) {
  ScoreTable scores(*recipe.fit(view.labeled(), context), view, context);
  scores.standardize();
  return scores;
}

}  // namespace

RowLabels guess_by_teaching(const std::vector<Dataset>& views, const Recipe& recipe,
                            const Context& context) {
  const SemiSettings& settings = recipe.semi;
  const Dataset& given = views.front();
  const std::vector<double> shares = estimate_shares(given, context);
  const auto unlabeled = static_cast<double>(given.size() - given.labeled().size());

  std::vector<Dataset> pupils = views;
  std::vector<std::vector<std::size_t>> taught(views.size(),
                                               std::vector<std::size_t>(shares.size()));
  for (std::size_t round = 1; round <= settings.rounds; ++round) {
    // Early mistakes are the ones that spread, so by default the rounds begin small.
    const double total =
        settings.per_round
            ? static_cast<double>(*settings.per_round * round)
            : kTaughtInAll * unlabeled * std::pow(static_cast<double>(round) / settings.rounds, 2);
    const auto before = taught;
    for (std::size_t view = 0; view < views.size(); ++view) {
      const std::size_t next = (view + 1) % views.size();
      teach(in_shares(scores_of(pupils[view], recipe, context), kSharpness, given, shares),
            views[view], shares, total, settings.threshold, taught[next], pupils[next]);
    }
    if (taught == before && total >= unlabeled) break;
  }
  if (views.size() == 1) return pupils[0].labels;

  // One model is to stand for both views, so it learns what they say together.
  ScoreTable together = scores_of(pupils[0], recipe, context);
  together.add(scores_of(pupils[1], recipe, context), 1);
  together.standardize();
  Dataset result = given;
  std::vector<std::size_t> guessed(shares.size());
  teach(in_shares(together, kSharpness, given, shares), given, shares, kTaughtInAll * unlabeled,
        settings.threshold, guessed, result);
  return result.labels;
}

}  // namespace sang
