#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>

#include "classify/learner.h"
#include "classify/linear/label_block.h"

namespace sang {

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

/// A model that scores each label as a weighted sum of the features, plus a bias. `fit_block`
/// learns the weights of one range of labels, and may run for several at once.
[[nodiscard]] std::unique_ptr<const Model> fit_linear(
    const Dataset& data, const std::function<LabelBlock(LabelRange)>& fit_block,
    const Context& context);

[[nodiscard]] std::unique_ptr<const Model> load_linear(ArchiveReader& archive);

}  // namespace sang
