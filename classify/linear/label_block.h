#pragma once

#include <algorithm>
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

/// Some consecutive labels, each to be told from all the rest.
struct LabelRange {
  std::size_t first;
  std::size_t size;

  /// For each of them, 1 if it is among `labels` and -1 if not. Zero in the other lanes.
  [[nodiscard]] Lanes signs(std::span<const std::uint32_t> labels) const {
    Lanes signs{};
    std::fill_n(signs.begin(), size, -1.0F);
    for (const std::uint32_t label : labels) {
      if (label - first < size) signs[label - first] = 1;
    }
    return signs;
  }
};

class CoarseBlock;

/// The weights of a few labels, side by side for each feature, so that one pass over a row with
/// vector instructions serves them all. They start at zero.
class LabelBlock {
 public:
  LabelBlock(std::size_t features, std::size_t labels);

  /// For each label, the sum of its weights times the row's values.
  [[nodiscard]] Lanes dot(const SparseRow& row) const;
  /// For each label, the sum of the row's values times log₂(weight + `smoothing`), to two digits,
  /// as it would be had the row not been added with these `steps`.
  [[nodiscard]] Lanes dot_of_logs_without(const SparseRow& row, const Lanes& steps,
                                          float smoothing) const;
  /// Adds the row, times each label's step, to that label's weights. With `boost`, which has the
  /// same shape, each addition is also multiplied by 1 + its value there.
  void add(const SparseRow& row, const Lanes& steps, const CoarseBlock* boost = nullptr);
  /// Adds `other`, which has the same shape, times `factor`.
  void add(const LabelBlock& other, float factor);

  /// For each label, the greatest magnitude of a weight.
  [[nodiscard]] Lanes largest() const;
  /// Writes each feature's weights, times `factors` and rounded, `stride` after the last one's.
  void quantize(const Lanes& factors, std::span<std::int16_t> out, std::size_t stride) const;

  [[nodiscard]] std::size_t feature_count() const { return weights_.size() / width_; }
  /// How far one feature's weights are from the next one's.
  [[nodiscard]] std::size_t width() const { return width_; }
  /// A bit for each label whose weight is not zero.
  [[nodiscard]] std::uint32_t nonzero_lanes(std::size_t feature) const;

  [[nodiscard]] std::span<float> operator[](std::size_t feature) const {
    return weights_.subspan(feature * width_, labels_);
  }

  /// All the weights, with some unused lanes between those of one feature and the next.
  [[nodiscard]] std::span<float> weights() const { return weights_; }

  Lanes bias{};
  /// Added to all of a label's weights in the model, so that most of them here can stay zero.
  Lanes background{};

 private:
  std::size_t labels_;
  std::size_t width_;
  Array<float> weights_;
};

/// A copy of a block whose weights lie from 0 to 16, each to the nearest sixteenth. Training waits
/// on memory, and this is a quarter of the size.
class CoarseBlock {
 public:
  static constexpr float kStep = 1.0F / 16;

  explicit CoarseBlock(const LabelBlock& block);

  [[nodiscard]] Lanes dot(const SparseRow& row) const;
  [[nodiscard]] const std::uint8_t* steps() const { return steps_.data(); }

 private:
  Array<std::uint8_t> steps_;
  std::size_t width_;
};

}  // namespace sang
