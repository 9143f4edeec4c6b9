#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "classify/linear/label_block.h"
#include "index/data/archive.h"

namespace sang {

/// The largest weights of each of many labels, listed by feature. Immutable.
class PrunedWeights {
 public:
  class Builder {
   public:
    explicit Builder(std::size_t labels) : kept_(labels) {}
    /// Takes the weights times `per_step`. Different ranges may be given at once.
    void keep_largest(const LabelBlock& block, LabelRange range, const Lanes& per_step);

   private:
    friend PrunedWeights;
    struct Weight {
      std::uint32_t feature;
      std::int16_t steps;
    };
    std::vector<std::vector<Weight>> kept_;
  };

  PrunedWeights(const Builder& builder, std::size_t features);
  explicit PrunedWeights(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// Writes, for each label, the sum of its weights times the row's values.
  void dot(const SparseRow& row, std::span<float> sums) const;

 private:
  Array<const std::uint64_t> offsets_;
  Array<const std::uint32_t> labels_;
  Array<const std::int16_t> steps_;
};

}  // namespace sang
