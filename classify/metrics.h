#pragma once

#include <vector>

#include "sang/evaluation.h"

namespace sang {

/// The figures and curves of `verdicts`, over the labels that are true or given at least once.
/// Their order does not matter.
[[nodiscard]] Evaluation summarize(std::vector<Verdict> verdicts);

}  // namespace sang
