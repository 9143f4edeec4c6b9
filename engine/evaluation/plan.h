#pragma once

#include <vector>

#include "classify/validation/partitions.h"
#include "engine/evaluation/notes.h"
#include "sang/evaluation.h"

namespace sang {

/// Throws a usage `Error` if the options contradict each other or are out of range.
void check(const EvaluateOptions& options);

/// As in `Evaluation::method`.
[[nodiscard]] std::string method_of(const EvaluateOptions& options);

/// Which rows to train and test on, for any method but a test set. `sites` is as in `Evidence`.
[[nodiscard]] std::vector<Partition> plan_partitions(const Dataset& data,
                                                     std::span<const std::string> sites,
                                                     const EvaluateOptions& options, Notes& notes);

}  // namespace sang
