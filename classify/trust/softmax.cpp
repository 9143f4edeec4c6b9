#include "classify/trust/softmax.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "classify/trust/odds.h"
#include "classify/trust/standing.h"

namespace sang {
namespace {

using Scores = Eigen::Map<const Eigen::ArrayXf>;

// In proportion to the softmax, and at most 1. Valid until the next call.
const Eigen::ArrayXf& powers_of(const Scores& scores, double sharpness) {
  constexpr float kLeastExponent = -80;  // No share is zero.
  thread_local Eigen::ArrayXf powers;
  powers = (static_cast<float>(sharpness) * (scores - scores.maxCoeff())).max(kLeastExponent).exp();
  return powers;
}

void softmax(std::span<const float> scores, double sharpness, std::span<double> shares) {
  const auto powers = powers_of({scores.data(), std::ssize(scores)}, sharpness).cast<double>();
  Eigen::Map<Eigen::ArrayXd>(shares.data(), std::ssize(shares)) = powers * (1 / powers.sum());
}

// The likeliest factor on the scores. The slope of the loss rises with it, so Newton's method finds
// it, if no step may do more than double or halve it.
double fit_sharpness(const HeldOut& held_out, double doubt) {
  const double smoothing = doubt / (held_out.size() + doubt + 1);
  double target = 0;
  double lead = 0;
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    const auto scores = held_out[row];
    const Standing standing(scores);
    target += (1 - smoothing) * scores[held_out.labels[row][0]] + smoothing * standing.mean;
    lead += standing.lead / held_out.size();
  }
  if (lead <= 0) return 1;

  constexpr int kMostSteps = 30;
  constexpr double kCloseEnough = 0.002;
  const double least = 0.1 / lead;  // Even a model that is mostly wrong keeps its ranking.
  double sharpness = 8 / lead;
  for (int step = 0; step < kMostSteps && sharpness > least; ++step) {
    double slope = -target;
    double curvature = 1e-12;
    for (std::size_t row = 0; row < held_out.size(); ++row) {
      const Scores scores(held_out[row].data(), std::ssize(held_out[row]));
      const Eigen::ArrayXf& powers = powers_of(scores, sharpness);
      const float total = powers.sum();
      const float expected = (powers * scores).sum() / total;
      slope += expected;
      curvature += (powers * (scores - expected).square()).sum() / total;
    }
    const double factor = std::clamp(1 - slope / curvature / sharpness, 0.5, 2.0);
    sharpness *= factor;
    if (std::abs(factor - 1) < kCloseEnough) break;
  }
  return sharpness;
}

// Writes the softmax, and returns what there is to say whether its best label is right.
Clues clues_of(std::span<const float> scores, const Standing& standing, double sharpness,
               std::span<double> shares) {
  constexpr double kLongestOdds = 1e12;
  softmax(scores, sharpness, shares);
  const double best = shares[standing.best];
  const double log_odds = std::log(best / std::max(1 - best, 1 / kLongestOdds));
  return {log_odds, std::asinh(log_odds), std::log1p(sharpness * standing.lead), 1};
}

}  // namespace

std::vector<double> fit_softmax(const HeldOut& held_out, double doubt) {
  const double sharpness = fit_sharpness(held_out, doubt);
  const double smoothing = doubt / (held_out.size() + doubt + 1);
  std::vector<Outcome> outcomes;
  std::vector<double> shares(held_out.label_count);
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    const Standing standing(held_out[row]);
    const double right = standing.best == held_out.labels[row][0] ? 1 : 0;
    outcomes.push_back({clues_of(held_out[row], standing, sharpness, shares),
                        (1 - smoothing) * right + smoothing / shares.size()});
  }
  constexpr double kPull = 4;  // It takes a few dozen rows to move from the plain softmax.
  const Clues correction = fit_odds(outcomes, {1}, kPull);
  std::vector<double> weights(correction.begin(), correction.end());
  weights.push_back(sharpness);
  weights.push_back(1 - smoothing / 2);
  return weights;
}

double softmax_loss(const HeldOut& held_out) {
  const double sharpness = fit_sharpness(held_out, 1);
  std::vector<double> shares(held_out.label_count);
  double loss = 0;
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    softmax(held_out[row], sharpness, shares);
    loss -= std::log(shares[held_out.labels[row][0]]);
  }
  return loss;
}

void apply_softmax(std::span<const double> weights, std::span<const float> scores,
                   std::span<double> probabilities) {
  const Standing standing(scores);
  const double sharpness = weights.end()[-2];
  const double surest = weights.back();  // So many held-out rows can vouch for no more.
  const double corrected =
      surest * chance(weights, clues_of(scores, standing, sharpness, probabilities));
  const double plain = std::exchange(probabilities[standing.best], 0);
  const double others = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
  // The correction stops short of where the second would draw level.
  constexpr double kLeastOfLead = 0.1;
  const double second = std::ranges::max(probabilities);
  const double best =
      std::max(corrected, std::lerp(second / (second + others), plain, kLeastOfLead));
  for (double& probability : probabilities) probability = probability / others * (1 - best);
  probabilities[standing.best] = best;
}

}  // namespace sang
