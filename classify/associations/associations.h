#pragma once

#include <string>
#include <vector>

#include "index/data/dataset.h"
#include "sang/association.h"
#include "sang/context.h"

namespace sang {

/// Every rule that passes the thresholds, by falling confidence, then support, then lift. Labels
/// are values of `label_column`. Throws a usage `Error` if there would be over a million.
[[nodiscard]] std::vector<AssociationRule> find_associations(const Dataset& data,
                                                             const std::string& label_column,
                                                             const AssociationOptions& options,
                                                             const Context& context);

}  // namespace sang
