#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ingest/tables/row_plan.h"

namespace sang::records {

/// `columns`, each with a name of its own and its final use. The terms are `RowPlan`'s.
[[nodiscard]] std::vector<FileColumn> settle_uses(std::string_view file,
                                                  std::vector<FileColumn> columns,
                                                  const ContainerContext& context);

}  // namespace sang::records
