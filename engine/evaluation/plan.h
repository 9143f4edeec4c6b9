#pragma once

#include <vector>

#include "classify/validation/partitions.h"
#include "engine/evaluation/evidence.h"
#include "engine/evaluation/notes.h"
#include "sang/evaluation.h"

namespace sang {

/// Throws a usage `Error` if the options contradict each other or are out of range.
void check(const EvaluateOptions& options);

/// As in `Evaluation::method`.
[[nodiscard]] std::string method_of(const EvaluateOptions& options);

/// Which rows to train and test on, for any method but a test set. A row that has its label from a
/// cluster is never tested, and is trained on unless its site or a copy of it is.
[[nodiscard]] std::vector<Partition> plan_partitions(const Evidence& evidence,
                                                     const EvaluateOptions& options, Notes& notes);

}  // namespace sang
