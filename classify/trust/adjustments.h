#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "classify/trust/calibrator.h"

namespace sang {

/// For each label, what to add to its score: the multiple of the logarithm of its size that makes
/// the held-out labels likeliest. A model fits the few documents of a rare label too closely, and
/// so scores new ones too low. Empty if there is no clear gain, or the learner was asked for by
/// name, and so must rank labels as its name says.
[[nodiscard]] std::vector<float> fit_offsets(const HeldOut& held_out, const Dataset& training,
                                             const Recipe& recipe);

/// A vector has unit length even if it is one stray word, which would then score as a whole
/// document does. So the scores of a document far shorter than the training ones are drawn
/// together.
struct Brevity {
  /// As far as makes excerpts of held-out documents as sure as they are right.
  [[nodiscard]] static Brevity fit(const HeldOut& held_out, const Calibrator& calibrator);
  void apply(std::span<float> scores, std::size_t features) const;

  double usual_features = 0;
  double power = 0;
};

}  // namespace sang
