#include "classify/trust/label_odds.h"

#include <algorithm>
#include <set>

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

// Holding a document out makes its labels rarer. Where the others say little about it, that is all
// that its scores show, and the regression would learn that a low score means yes.
bool can_fit_label_odds(const HeldOut& held_out) {
  constexpr std::size_t kFewestDocuments = 4 * std::tuple_size_v<Clues>;
  std::set<std::vector<float>> distinct;
  double lead_of_true_labels = 0;
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    const std::span<const float> scores = held_out[row];
    if (held_out.features[row] > 0 && distinct.size() < kFewestDocuments)
      distinct.emplace(scores.begin(), scores.end());
    const double mean = Standing(scores).mean;
    for (const std::uint32_t label : held_out.labels[row])
      lead_of_true_labels += scores[label] - mean;
  }
  return distinct.size() == kFewestDocuments && lead_of_true_labels > 0;
}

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
