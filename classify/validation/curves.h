#pragma once

#include <span>
#include <vector>

#include "sang/evaluation.h"

// How far the probabilities of top labels can be trusted.
namespace sang {

/// A point for each of 15 equal bins of probability that has documents.
[[nodiscard]] std::vector<ReliabilityPoint> reliability_curve(std::span<const Verdict> verdicts);

/// The gap between probability and accuracy, averaged over documents.
[[nodiscard]] double calibration_error(std::span<const ReliabilityPoint> curve);

/// A point for about each hundredth of the documents. Equal probabilities are never parted.
[[nodiscard]] std::vector<CoveragePoint> coverage_curve(std::span<const Verdict> surest_first);

}  // namespace sang
