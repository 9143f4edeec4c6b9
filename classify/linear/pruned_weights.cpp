#include "classify/linear/pruned_weights.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <numeric>

namespace sang {

void PrunedWeights::Builder::keep_largest(const LabelBlock& block, LabelRange range,
                                          const Lanes& per_step) {
  constexpr std::size_t kInAll = 8'000'000;  // 48 MB.
  constexpr std::size_t kLeastEach = 2'000;
  const std::size_t most = std::max(kInAll / kept_.size(), kLeastEach);

  using Steps = std::array<std::int16_t, kBlockLabels>;
  const Array<Steps> steps(block.feature_count());
  block.quantize(per_step,
                 {reinterpret_cast<std::int16_t*>(steps.data()), steps.size() * kBlockLabels},
                 kBlockLabels);
  const Array<std::array<std::uint32_t, kBlockLabels>> of_size(INT16_MAX + 1);
  for (const Steps& weights : steps) {
    for (std::size_t i = 0; i < kBlockLabels; ++i) ++of_size[std::abs(weights[i])][i];
  }

  // All above the cut are kept, and of those at it as many as fit, the commonest features first.
  Steps cuts;
  cuts.fill(INT16_MAX);
  std::array<std::size_t, kBlockLabels> room{};
  for (std::size_t i = 0; i < range.size; ++i) {
    for (room[i] = most; cuts[i] > 1 && of_size[cuts[i]][i] < room[i]; --cuts[i])
      room[i] -= of_size[cuts[i]][i];
  }
  for (std::uint32_t feature = 0; feature < steps.size(); ++feature) {
    const Steps& weights = steps[feature];
    unsigned reaching = 0;
    for (std::size_t i = 0; i < kBlockLabels; ++i)
      reaching |= (std::abs(weights[i]) >= cuts[i] ? 1U : 0U) << i;
    for (; reaching != 0; reaching &= reaching - 1) {
      const std::size_t i = std::countr_zero(reaching);
      const bool is_at_cut = std::abs(weights[i]) == cuts[i];
      if (is_at_cut && room[i] == 0) continue;
      room[i] -= is_at_cut ? 1 : 0;
      kept_[range.first + i].push_back({feature, weights[i]});
    }
  }
}

PrunedWeights::PrunedWeights(const Builder& builder, std::size_t features) {
  // Counted two places on, so that filling moves each offset into its own place.
  const Array<std::uint64_t> offsets(features + 2);
  for (const auto& of_label : builder.kept_) {
    for (const auto [feature, steps] : of_label) ++offsets[feature + 2];
  }
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  const Array<std::uint32_t> labels(offsets.back());
  const Array<std::int16_t> all_steps(offsets.back());
  for (std::size_t label = 0; label < builder.kept_.size(); ++label) {
    for (const auto [feature, steps] : builder.kept_[label]) {
      labels[offsets[feature + 1]] = label;
      all_steps[offsets[feature + 1]++] = steps;
    }
  }
  offsets_ = offsets;
  labels_ = labels;
  steps_ = all_steps;
}

PrunedWeights::PrunedWeights(ArchiveReader& archive)
    : offsets_(archive.array<std::uint64_t>()),
      labels_(archive.array<std::uint32_t>()),
      steps_(archive.array<std::int16_t>()) {}

void PrunedWeights::save(ArchiveWriter& archive) const {
  archive.array(offsets_);
  archive.array(labels_);
  archive.array(steps_);
}

void PrunedWeights::dot(const SparseRow& row, std::span<float> sums) const {
  std::ranges::fill(sums, 0);
  for (std::size_t i = 0; i < row.size(); ++i) {
    for (std::size_t at = offsets_[row.columns[i]]; at < offsets_[row.columns[i] + 1]; ++at)
      sums[labels_[at]] += static_cast<float>(steps_[at]) * row.values[i];
  }
}

}  // namespace sang
