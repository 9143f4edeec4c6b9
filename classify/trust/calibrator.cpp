#include "classify/trust/calibrator.h"

#include <cmath>
#include <numeric>

#include "classify/trust/label_odds.h"
#include "classify/trust/softmax.h"

namespace sang {
namespace {

std::vector<double> log_shares_if_several(const Dataset& training) {
  std::vector<double> shares;
  if (!training.has_several_labels()) return shares;
  for (const std::size_t count : training.label_counts())
    shares.push_back(std::log(static_cast<double>(count) / training.size()));
  return shares;
}

}  // namespace

Calibrator::Calibrator(const HeldOut& held_out, const Dataset& training, double doubt)
    : log_shares_(log_shares_if_several(training)),
      weights_(allows_several() ? fit_label_odds(held_out, log_shares_, doubt)
                                : fit_softmax(held_out, doubt)) {}

Calibrator::Calibrator(ArchiveReader& archive)
    : log_shares_(archive.array<double>()), weights_(archive.array<double>()) {}

void Calibrator::save(ArchiveWriter& archive) const {
  archive.array(log_shares_);
  archive.array(weights_);
}

void Calibrator::calibrate(std::span<const float> scores, std::span<double> probabilities) const {
  if (allows_several()) return apply_label_odds(weights_, scores, log_shares_, probabilities);
  apply_softmax(weights_, scores, probabilities);
}

std::vector<double> Calibrator::squared_errors(const HeldOut& held_out) const {
  std::vector<double> errors(held_out.size());
  std::vector<double> misses(held_out.label_count);
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    calibrate(held_out[row], misses);
    for (const std::uint32_t label : held_out.labels[row]) misses[label] -= 1;
    errors[row] = std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0);
  }
  return errors;
}

}  // namespace sang
