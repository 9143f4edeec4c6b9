#pragma once

#include <chrono>
#include <span>
#include <vector>

#include "classify/classifier.h"
#include "classify/validation/partitions.h"
#include "sang/evaluation.h"

namespace sang {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// What one learner said of the test documents, and how long it took, as in `Evaluation`.
struct Trial {
  std::string learner;
  std::vector<Verdict> verdicts;
  double train_seconds = 0;
  double classify_seconds = 0;
};

/// The model's part of a verdict.
[[nodiscard]] Verdict verdict_of(Prediction prediction);

/// Trains a classifier from nothing for each partition, and asks it about the test rows. The
/// verdicts are in the order of the partitions and their rows, and have no ids or titles.
[[nodiscard]] Trial cross_validate(const Dataset& counts, const Dataset& unlabeled,
                                   std::span<const Partition> partitions, const Recipe& recipe,
                                   const Context& context);

}  // namespace sang
