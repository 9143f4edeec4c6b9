#include "classify/trust/adjustments.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/trust/softmax.h"
#include "classify/trust/standing.h"

namespace sang {

std::vector<float> fit_offsets(const HeldOut& held_out, const Dataset& training,
                               const Recipe& recipe) {
  if (recipe.learner != &registry().front()) return {};
  const std::vector<std::size_t> counts = training.label_counts();
  const auto [fewest, most] = std::ranges::minmax(counts);
  if (held_out.size() == 0 || 2 * most < 3 * fewest || training.has_several_labels()) return {};
  double lead = 0;
  for (std::size_t row = 0; row < held_out.size(); ++row)
    lead += Standing(held_out[row]).lead / held_out.size();

  // Walks from zero while each step gains. The whole must gain more than chance would.
  constexpr double kStep = 0.03;
  constexpr int kMostSteps = 20;
  constexpr double kClearGain = 0.7;  // In log likelihood.
  const double plain = softmax_loss(held_out);
  double best_loss = plain;
  std::vector<float> best;
  for (const double direction : {-1, 1}) {
    for (int step = 1; step <= kMostSteps; ++step) {
      std::vector<float> offsets(counts.size());
      for (std::size_t i = 0; i < counts.size(); ++i)
        offsets[i] =
            direction * step * kStep * lead * std::log(static_cast<double>(counts[i]) / most);
      HeldOut shifted = held_out;
      shifted.shift(offsets);
      const double loss = softmax_loss(shifted);
      if (loss >= best_loss) break;
      best_loss = loss;
      best = std::move(offsets);
    }
    if (!best.empty()) break;
  }
  return plain - best_loss > kClearGain ? best : std::vector<float>();
}

Brevity Brevity::fit(const HeldOut& held_out, const Calibrator& calibrator) {
  if (held_out.excerpts.empty()) return {};
  constexpr std::size_t kShortOneIn = 20;
  std::vector<std::uint32_t> sizes = held_out.features;
  std::ranges::sort(sizes);
  const auto usual = static_cast<double>(sizes[sizes.size() / kShortOneIn]);

  Brevity best;
  double least_error = INFINITY;
  for (const double power : {0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0}) {
    const Brevity brevity{usual, power};
    HeldOut excerpts = held_out.excerpts.front();
    for (std::size_t row = 0; row < excerpts.size(); ++row)
      brevity.apply(excerpts[row], excerpts.features[row]);
    const std::vector<double> errors = calibrator.squared_errors(excerpts);
    if (const double error = std::reduce(errors.begin(), errors.end()); error < least_error) {
      least_error = error;
      best = brevity;
    }
  }
  return best;
}

void Brevity::apply(std::span<float> scores, std::size_t features) const {
  if (static_cast<double>(features) >= usual_features) return;
  const double factor = std::pow(features / usual_features, power);
  const double mean = Standing(scores).mean;
  for (float& score : scores) score = std::lerp(mean, score, factor);
}

}  // namespace sang
