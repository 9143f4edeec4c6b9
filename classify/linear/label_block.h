#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "index/data/sparse.h"

namespace sang {

/// The most labels that are trained in one pass: a cache line of floats.
inline constexpr std::size_t kBlockLabels = 16;

/// A value for each label of a block.
using Lanes = std::array<float, kBlockLabels>;

/// The weights of a few labels, side by side for each feature, so that one pass over a row with
/// vector instructions serves them all. They start at zero.
class LabelBlock {
 public:
  LabelBlock(std::size_t features, std::size_t labels);

  /// For each label, the sum of its weights times the row's values.
  [[nodiscard]] Lanes dot(const SparseRow& row) const;
  /// Adds the row, times each label's step, to that label's weights.
  void add(const SparseRow& row, const Lanes& steps);

  [[nodiscard]] std::span<float> operator[](std::size_t feature) const {
    return weights_.subspan(feature * width_, labels_);
  }

  Lanes bias{};

 private:
  std::size_t labels_;
  std::size_t width_;
  Array<float> weights_;
};

/// Writes, for each of `sums.size()` labels, the sum of its weights times the row's values.
/// `weights` has the labels side by side for each feature, and `kBlockLabels` of padding.
void dot_quantized(std::span<const std::int16_t> weights, const SparseRow& row,
                   std::span<float> sums);

}  // namespace sang
