#include "classify/trust/thresholds.h"

#include <algorithm>
#include <cmath>

namespace sang {
namespace {

constexpr double kLowest = 0.02;

struct Candidate {
  std::uint32_t label;
  double probability;
  bool is_right;
};

// A row's likeliest label is assigned in any case.
std::vector<Candidate> candidates_of(const HeldOut& held_out, const Calibrator& calibrator) {
  std::vector<Candidate> candidates;
  std::vector<double> probabilities(held_out.label_count);
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    calibrator.calibrate(held_out[row], probabilities);
    *std::ranges::max_element(probabilities) = 1;
    for (std::uint32_t label = 0; label < probabilities.size(); ++label) {
      if (probabilities[label] < kLowest) continue;
      candidates.push_back(
          {label, probabilities[label], std::ranges::count(held_out.labels[row], label) > 0});
    }
  }
  return candidates;
}

double micro_plus_macro(const std::vector<Candidate>& candidates, std::vector<double> mentions,
                        const std::vector<double>& thresholds) {
  const std::vector<double> support = mentions;
  std::vector<double> hits(mentions.size());
  for (const auto [label, probability, is_right] : candidates) {
    if (probability < thresholds[label]) continue;
    ++mentions[label];
    hits[label] += is_right ? 1 : 0;
  }
  double all_hits = 0;
  double all_mentions = 0;
  double macro = 0;
  double labels = 0;
  for (std::size_t label = 0; label < hits.size(); ++label) {
    all_hits += hits[label];
    all_mentions += mentions[label];
    if (support[label] == 0) continue;
    macro += 2 * hits[label] / mentions[label];
    ++labels;
  }
  return 2 * all_hits / all_mentions + macro / labels;
}

}  // namespace

std::vector<double> fit_thresholds(const HeldOut& held_out, const Calibrator& calibrator,
                                   const Dataset& training) {
  const std::vector<Candidate> candidates = candidates_of(held_out, calibrator);
  std::vector<double> support(held_out.label_count);
  for (const auto& labels : held_out.labels) {
    for (const std::uint32_t label : labels) ++support[label];
  }
  const std::vector<std::size_t> counts = training.label_counts();
  const auto largest = static_cast<double>(std::ranges::max(counts));

  std::vector<double> best;
  double best_merit = -1;
  for (const double of_largest : {0.5, 0.45, 0.55, 0.4, 0.6, 0.3}) {
    for (const double power : {0.0, 0.1, 0.2, 0.3, 0.4}) {
      std::vector<double> thresholds;
      thresholds.reserve(counts.size());
      for (const std::size_t count : counts)
        thresholds.push_back(std::max(kLowest, of_largest * std::pow(count / largest, power)));
      if (const double merit = micro_plus_macro(candidates, support, thresholds);
          merit > best_merit) {
        best_merit = merit;
        best = std::move(thresholds);
      }
    }
  }
  return best;
}

}  // namespace sang
