#pragma once

#include <functional>
#include <vector>

#include "engine/queries/pipeline.h"
#include "engine/sources/item.h"

namespace sang {

/// Reads `files`, and hands `sink` each document with its prediction, in order.
void predict_all(const Pipeline& pipeline, const std::vector<Unread>& files,
                 const ClassifyOptions& options,
                 const std::function<void(const Item&, const Prediction&)>& sink, bool wants_labels,
                 const Context& context);

}  // namespace sang
