#pragma once

#include <functional>
#include <memory>

#include "classify/learner.h"
#include "classify/linear/label_block.h"

namespace sang {

/// Learns the weights of one range of labels. It may run for several at once.
using FitBlock = std::function<LabelBlock(const Dataset&, LabelRange, const Context&)>;

/// Gives models that score each label as a weighted sum of the features, plus a bias. Where
/// features times labels would be too many to keep, each label keeps its largest weights.
[[nodiscard]] Fit fit_by_blocks(FitBlock fit_block);

[[nodiscard]] std::unique_ptr<const Model> load_linear(ArchiveReader& archive);

}  // namespace sang
