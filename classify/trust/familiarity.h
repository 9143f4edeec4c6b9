#pragma once

#include <cmath>
#include <span>

#include "classify/validation/held_out.h"

namespace sang {

/// Tells how a document compares with held-out training documents in how well the model recognises
/// it. Immutable.
class Familiarity {
 public:
  /// A document is unfamiliar below this.
  static constexpr double kLeast = 0.05;

  explicit Familiarity(const HeldOut& held_out);
  explicit Familiarity(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// The share of them, and it, that are recognised no better. `known` is the share of its words
  /// that the model has.
  [[nodiscard]] double of(std::span<const float> scores, float known) const;

 private:
  [[nodiscard]] float recognition(std::span<const float> scores, float known) const;

  double sharpness_ = 1;
  double floor_ = NAN;        // The usual score of a label, if there is such a thing.
  Array<const float> usual_;  // Rising.
};

}  // namespace sang
