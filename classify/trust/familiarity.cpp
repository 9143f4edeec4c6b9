#include "classify/trust/familiarity.h"

#include <algorithm>
#include <cmath>

#include "classify/trust/standing.h"

namespace sang {

Familiarity::Familiarity(const HeldOut& held_out) {
  const auto rows = static_cast<double>(held_out.size());
  double lead = 0;
  double floor = 0;
  double squares = 0;
  for (std::size_t row = 0; row < held_out.size(); ++row) {
    const Standing standing(held_out[row]);
    lead += standing.lead / rows;
    floor += standing.mean / rows;
    squares += standing.mean * standing.mean / rows;
  }
  // A document that two labels share is as familiar as one that a single label claims. This much
  // softness did best with labels withheld from the training parts of three corpora.
  constexpr double kSharpness = 12;
  if (lead > 0) sharpness_ = kSharpness / lead;
  // Some learners' scores rise and fall together with the document, as likelihoods do.
  constexpr double kSteady = 0.5;
  if (squares - floor * floor < std::pow(kSteady * lead, 2)) floor_ = floor;

  std::vector<float> usual(held_out.size());
  for (std::size_t row = 0; row < usual.size(); ++row)
    usual[row] = recognition(held_out[row], held_out.known[row]);
  std::ranges::sort(usual);
  usual_ = std::move(usual);
}

Familiarity::Familiarity(ArchiveReader& archive)
    : sharpness_(archive.number<double>()),
      floor_(archive.number<double>()),
      usual_(archive.array<float>()) {}

void Familiarity::save(ArchiveWriter& archive) const {
  archive.number(sharpness_);
  archive.number(floor_);
  archive.array(usual_);
}

// A soft maximum of the scores. A vector has unit length however few of the document's words went
// into it, so that counts only as far as they are known.
float Familiarity::recognition(std::span<const float> scores, float known) const {
  const Standing standing(scores);
  const float best = scores[standing.best];
  float sum = 0;
  for (const float score : scores) sum += std::exp(static_cast<float>(sharpness_) * (score - best));
  const double floor = std::isnan(floor_) ? standing.mean : floor_;
  return static_cast<float>((best + std::log(sum) / sharpness_ - floor) * known * known);
}

double Familiarity::of(std::span<const float> scores, float known) const {
  const auto no_better =
      std::ranges::upper_bound(usual_, recognition(scores, known)) - usual_.begin();
  return static_cast<double>(no_better + 1) / (usual_.size() + 1);
}

}  // namespace sang
