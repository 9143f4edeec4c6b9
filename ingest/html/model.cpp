#include "ingest/html/model.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>

#include "ingest/html/features.h"

namespace sang::html {
namespace {

using Units = std::array<float, 16>;

constexpr Units kWeights[] = {
#include "ingest/html/weights.inc"
};
constexpr float kWeightUnit = 1e-3F;

// Where each kind of row begins.
constexpr std::size_t kAppearanceRow = std::tuple_size_v<Surroundings>;
constexpr std::size_t kMarkRow = kAppearanceRow + std::tuple_size_v<Appearance>;
constexpr std::size_t kBiasRow = kMarkRow + kMarkCount;
constexpr std::size_t kOutputRow = kBiasRow + 1;
static_assert(std::size(kWeights) == kOutputRow + 1, "The features have changed: refit the model.");

void add(Units& units, std::size_t row, float value) {
  // Left as a loop, this is vectorized across the units. Unrolled, GCC does far worse.
#pragma GCC unroll 4
  for (std::size_t i = 0; i < units.size(); ++i) units[i] += value * kWeights[row][i];
}

Units plus(Units units, std::size_t row, std::span<const float> values) {
  for (const float value : values) {
    if (value != 0) add(units, row, value);
    ++row;
  }
  return units;
}

float output(const Units& units) {
  float sum = 0;
  for (std::size_t i = 0; i < units.size(); ++i) {
    sum += std::max(units[i], 0.F) * kWeights[kOutputRow][i];
  }
  return sum * kWeightUnit * kWeightUnit;
}

}  // namespace

std::vector<float> score_blocks(const Outline& outline, const Layout& layout) {
  const Features features(outline, layout);
  std::vector<float> scores(outline.placements.size());
  std::optional<std::uint32_t> group;
  Units shared{};  // By the blocks of that group.
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Region& region = layout.regions[outline.placements[i].element];
    if (group != region.group) {
      group = region.group;
      shared = plus(kWeights[kBiasRow], 0, features.surroundings(region.group));
    }
    Units units = plus(shared, kAppearanceRow, features.appearance(i));
    for (std::uint32_t marks = features.marks(i); marks != 0; marks &= marks - 1) {
      add(units, kMarkRow + static_cast<std::size_t>(std::countr_zero(marks)), 1);
    }
    scores[i] = output(units);
  }
  return scores;
}

}  // namespace sang::html
