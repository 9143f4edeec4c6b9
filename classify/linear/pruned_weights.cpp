#include "classify/linear/pruned_weights.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace sang {

void PrunedWeights::Builder::keep_largest(const LabelBlock& block, LabelRange range,
                                          const Lanes& per_step) {
  constexpr std::size_t kInAll = 8'000'000;  // 48 MB.
  constexpr std::size_t kLeastEach = 2'000;
  const std::size_t most = std::max(kInAll / kept_.size(), kLeastEach);

  const Array<std::int16_t> steps(block.feature_count() * range.size + kBlockLabels);
  block.quantize(per_step, steps, range.size);
  const auto for_each_weight = [&](auto visit) {
    for (std::uint32_t feature = 0; feature < block.feature_count(); ++feature) {
      for (std::size_t i = 0; i < range.size; ++i)
        visit(feature, i, steps[feature * range.size + i]);
    }
  };
  std::vector<std::vector<std::uint32_t>> of_size(range.size,
                                                  std::vector<std::uint32_t>(INT16_MAX + 1));
  for_each_weight(
      [&](std::uint32_t, std::size_t i, std::int16_t weight) { ++of_size[i][std::abs(weight)]; });

  // All above the cut are kept, and of those at it as many as fit, the commonest features first.
  std::array<int, kBlockLabels> cuts{};
  std::array<std::size_t, kBlockLabels> room{};
  for (std::size_t i = 0; i < range.size; ++i) {
    room[i] = most;
    for (cuts[i] = INT16_MAX; cuts[i] > 1 && of_size[i][cuts[i]] < room[i]; --cuts[i])
      room[i] -= of_size[i][cuts[i]];
  }
  for_each_weight([&](std::uint32_t feature, std::size_t i, std::int16_t weight) {
    if (std::abs(weight) < cuts[i] || (std::abs(weight) == cuts[i] && room[i] == 0)) return;
    room[i] -= std::abs(weight) == cuts[i] ? 1 : 0;
    kept_[range.first + i].push_back({feature, weight});
  });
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
