#pragma once

#include <span>
#include <vector>

#include "classify/validation/cross_validation.h"
#include "engine/evaluation/evidence.h"
#include "engine/evaluation/notes.h"
#include "engine/sources/item.h"

namespace sang {

/// Reads `files` once, and gives each classifier's trial on those that have labels.
[[nodiscard]] std::vector<Trial> try_on_test_set(const std::vector<Unread>& files,
                                                 std::span<const Classifier> classifiers,
                                                 const Evidence& evidence, Notes& notes,
                                                 const Context& context);

}  // namespace sang
