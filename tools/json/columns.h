#pragma once

#include <string>

#include "sang/columns.h"
#include "tools/json/writer.h"

namespace sang {

void write_json(std::string& out, const ColumnSummary& column);
void write_json(std::string& out, const RankedColumn& column);

}  // namespace sang
