#include "classify/trust/label_odds.h"

#include <algorithm>

#include "classify/trust/odds.h"
#include "classify/trust/standing.h"

namespace sang {
namespace {

void for_each_label(std::span<const float> scores, std::span<const double> log_shares, auto visit) {
  const Standing standing(scores);
  for (std::size_t label = 0; label < scores.size(); ++label) {
    const double score = scores[label];
    const double rival = label == standing.best ? standing.second_score : scores[standing.best];
    visit(label, Clues{score, score - rival, score - standing.mean, log_shares[label], 1});
  }
}

}  // namespace

std::vector<double> fit_label_odds(const HeldOut& held_out, std::span<const double> log_shares,
                                   double doubt) {
  const double smoothing = doubt / (held_out.size() + doubt + 1) / 2;
  std::vector<Outcome> outcomes;
  outcomes.reserve(held_out.scores.size());
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    for_each_label(held_out[row], log_shares, [&](std::size_t label, const Clues& clues) {
      const bool applies = std::ranges::count(held_out.labels[row], label) > 0;
      outcomes.push_back({clues, applies ? 1 - smoothing : smoothing / (held_out.label_count - 1)});
    });
  }
  constexpr double kPull = 1e-3;  // With two labels, two of the clues are one.
  const Clues weights = fit_odds(outcomes, {}, kPull);
  return {weights.begin(), weights.end()};
}

void apply_label_odds(std::span<const double> weights, std::span<const float> scores,
                      std::span<const double> log_shares, std::span<double> probabilities) {
  for_each_label(scores, log_shares, [&](std::size_t label, const Clues& clues) {
    probabilities[label] = chance(weights, clues);
  });
}

}  // namespace sang
