#include "classify/validation/curves.h"

#include <algorithm>
#include <cmath>

namespace sang {

std::vector<ReliabilityPoint> reliability_curve(std::span<const Verdict> verdicts) {
  constexpr double kBins = 15;  // The usual number in published calibration errors.
  std::vector<ReliabilityPoint> bins(static_cast<std::size_t>(kBins));
  for (const Verdict& verdict : verdicts) {
    const double number = std::clamp(std::ceil(verdict.probability * kBins), 1.0, kBins);
    ReliabilityPoint& bin = bins.at(static_cast<std::size_t>(number) - 1);
    bin.probability += verdict.probability;
    bin.accuracy += verdict.is_right() ? 1 : 0;
    ++bin.documents;
  }
  std::erase_if(bins, [](const ReliabilityPoint& bin) { return bin.documents == 0; });
  for (ReliabilityPoint& bin : bins) {
    bin.probability /= bin.documents;
    bin.accuracy /= bin.documents;
  }
  return bins;
}

double calibration_error(std::span<const ReliabilityPoint> curve) {
  double gaps = 0;
  double documents = 0;
  for (const ReliabilityPoint& point : curve) {
    gaps += std::abs(point.probability - point.accuracy) * point.documents;
    documents += point.documents;
  }
  return documents > 0 ? gaps / documents : 0;
}

std::vector<CoveragePoint> coverage_curve(std::span<const Verdict> surest_first) {
  constexpr std::size_t kSteps = 100;
  const std::size_t all = surest_first.size();
  std::vector<CoveragePoint> curve;
  std::size_t last_step = 0;
  double right = 0;
  for (std::size_t kept = 1; kept <= all; ++kept) {
    const Verdict& verdict = surest_first[kept - 1];
    right += verdict.is_right() ? 1 : 0;
    const std::size_t step = kept * kSteps / all;
    if (step == last_step || (kept < all && surest_first[kept].probability == verdict.probability))
      continue;
    curve.push_back({verdict.probability, static_cast<double>(kept) / all, right / kept});
    last_step = step;
  }
  return curve;
}

}  // namespace sang
