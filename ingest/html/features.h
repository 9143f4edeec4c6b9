#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "ingest/html/layout.h"

namespace sang::html {

/// What is known of a block from the elements around it. Blocks side by side often share it.
using Surroundings = std::array<float, 20>;
/// What is known of the block itself and of its neighbors.
using Appearance = std::array<float, 18>;
/// How many bits of `Features::marks` are in use.
inline constexpr std::size_t kMarkCount = 28;

/// Describes the blocks of a page to the model, in numbers near the range 0 to 1. The only words
/// that they depend on are those in the markup. After any change here, refit the model.
class Features {
 public:
  /// Keeps references to both.
  Features(const Outline& outline, const Layout& layout);

  /// `group` is a `Region::group`.
  [[nodiscard]] Surroundings surroundings(std::uint32_t group) const;
  [[nodiscard]] Appearance appearance(std::size_t block) const;
  /// Yes-or-no features, as bits: the hints, and then the kind of block.
  [[nodiscard]] std::uint32_t marks(std::size_t block) const;

 private:
  struct Line {
    float length = 0;
    float linked = 0;
    float prose_before = 0;
  };

  [[nodiscard]] const Region& region_of(std::size_t block) const {
    return layout_.regions[outline_.placements[block].element];
  }

  static constexpr int kPathBits = 10;  // Few paths have prose, so few that matter collide.

  const Outline& outline_;
  const Layout& layout_;
  float per_prose_;
  std::vector<Line> lines_;  // One for each block, and an empty one at each end.
  std::vector<std::uint32_t>
      outer_;  // For each element, the nearest one around it with more blocks.
  std::array<float, 1 << kPathBits> prose_by_path_{};
};

}  // namespace sang::html
