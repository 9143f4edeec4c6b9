#pragma once

#include <span>
#include <vector>

#include "classify/validation/held_out.h"

namespace sang {

/// Turns scores into the chance that each label is right. Immutable.
///
/// See softmax.h for where every document has one label, and label_odds.h for where some have
/// several.
class Calibrator {
 public:
  /// `training` is the dataset that `held_out` came from. `doubt` is how many wrong answers to
  /// imagine beside the real ones, so that a few right ones do not give certainty.
  Calibrator(const HeldOut& held_out, const Dataset& training, double doubt = 1);
  explicit Calibrator(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] bool allows_several() const { return !log_shares_.empty(); }
  void calibrate(std::span<const float> scores, std::span<double> probabilities) const;

  /// Each row's Brier score.
  [[nodiscard]] std::vector<double> squared_errors(const HeldOut& held_out) const;

 private:
  Array<const double> log_shares_;  // Of the training rows that have each label, if several may.
  Array<const double> weights_;
};

}  // namespace sang
