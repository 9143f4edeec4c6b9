#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "classify/clustering/points.h"
#include "classify/linear/label_block.h"

namespace sang {

/// A few points side by side, to measure how far any other is from all of them in one pass.
class Probe {
 public:
  /// It holds `width` at most, which is no more than `kBlockLabels`.
  Probe(const Points& points, std::size_t width)
      : points_(points), block_(points.column_count, width) {}

  /// Takes these in place of the last.
  void hold(std::span<const std::uint32_t> chosen) {
    add_held(-1);
    held_.assign(chosen.begin(), chosen.end());
    add_held(1);
  }

  /// The squared Euclidean distance to each. It is zero to a copy.
  [[nodiscard]] Lanes squared_distances(std::uint32_t point) const {
    // What rounding may leave of a long sum of floats.
    constexpr double kNoise = 2e-6;
    Lanes lanes = block_.dot(points_.shared[point]);
    for (std::size_t lane = 0; lane < held_.size(); ++lane) {
      const double squares = points_.squares[point] + points_.squares[held_[lane]];
      const double distance = squares - 2.0 * lanes[lane];
      const bool is_same = held_[lane] == point || distance <= kNoise * squares;
      lanes[lane] = is_same ? 0 : static_cast<float>(distance);
    }
    return lanes;
  }

 private:
  void add_held(float factor) {
    for (std::size_t lane = 0; lane < held_.size(); ++lane) {
      Lanes steps{};
      steps[lane] = factor;
      block_.add(points_.shared[held_[lane]], steps);
    }
  }

  const Points& points_;
  LabelBlock block_;
  std::vector<std::uint32_t> held_;
};

}  // namespace sang
