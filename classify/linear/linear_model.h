#pragma once

#include <functional>
#include <memory>

#include "classify/learner.h"
#include "classify/linear/rows.h"

namespace sang {

/// Learns the weights of one range of labels. It may run for several at once.
template <typename Data>
using FitBlock = std::function<LabelBlock(const Data&, LabelRange, const Context&)>;

/// Gives models that score each label as a weighted sum of the features, plus a bias. Where
/// features times labels would be too many to keep, each label keeps its largest weights.
[[nodiscard]] Fit fit_by_blocks(FitBlock<Dataset> fit_block);
[[nodiscard]] FitRows fit_by_blocks(FitBlock<Rows> fit_block);

/// `Learner::prepare`, for a learner that has this `prepare_for_rows`.
template <FitRows (*kPrepare)(const Settings&)>
Fit on_one_machine(const Settings& settings) {
  return [fit = kPrepare(settings)](const Dataset& data, const Context& context) {
    return fit(LocalRows(data), context);
  };
}

[[nodiscard]] std::unique_ptr<const Model> load_linear(ArchiveReader& archive);

}  // namespace sang
