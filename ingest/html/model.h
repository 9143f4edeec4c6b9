#pragma once

#include <vector>

#include "ingest/html/layout.h"

namespace sang::html {

/// For each block, the log-odds that it is main text, by a small neural network over `Features`.
[[nodiscard]] std::vector<float> score_blocks(const Outline& outline, const Layout& layout);

}  // namespace sang::html
