#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "index/data/dataset.h"
#include "index/data/list_table.h"
#include "sang/context.h"

namespace sang {

/// Sees every column as a few bins: a category's positions, a number's ranges, and for a term 0 if
/// it is absent and 1 if it is there. Immutable.
class Discretizer {
 public:
  static constexpr std::uint32_t kMissing = UINT32_MAX;

  /// Cuts numbers where the labels change, for as long as a cut pays for its own description
  /// (Fayyad and Irani, 1993). A number that says nothing of the label gets one bin.
  [[nodiscard]] static Discretizer by_labels(const Dataset& data, const Context& context);
  /// Cuts numbers into at most `bins` ranges with about as many rows in each. Needs no labels.
  [[nodiscard]] static Discretizer by_frequency(const Dataset& data, std::size_t bins,
                                                const Context& context);

  explicit Discretizer(ArchiveReader& archive) : cuts_(archive) {}
  void save(ArchiveWriter& archive) const { cuts_.save(archive); }

  /// Rising. Bin n holds the values above cut n - 1, up to and including cut n.
  [[nodiscard]] std::span<const float> cuts(std::size_t column) const {
    static constexpr float kOfTerm = 0;
    return column < cuts_.size() ? cuts_[column] : std::span(&kOfTerm, 1);
  }
  [[nodiscard]] std::size_t bin_count(std::size_t column) const { return cuts(column).size() + 1; }
  [[nodiscard]] std::uint32_t bin(std::size_t column, float value) const {
    const std::span<const float> edges = cuts(column);
    return std::isnan(value) ? kMissing : std::ranges::lower_bound(edges, value) - edges.begin();
  }

 private:
  explicit Discretizer(const std::vector<std::vector<float>>& cuts) : cuts_(cuts) {}

  ListTable<std::span<const float>> cuts_;
};

/// A threshold that `low` is not above and `high` is: halfway, where floats allow.
[[nodiscard]] inline float between(float low, float high) {
  const float middle = low / 2 + high / 2;
  return middle >= low && middle < high ? middle : low;
}

}  // namespace sang
