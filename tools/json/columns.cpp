#include "tools/json/columns.h"

namespace sang {

void write_json(std::string& out, const ColumnSummary& column) {
  JsonObject object(out);
  object.add("name", column.name).add("type", column.type);
  if (column.type != "number" && column.type != "category") return;
  object.add("missing", column.missing).add("distinct", column.distinct);
  if (const auto& numbers = column.numbers) {
    object.add("minimum", numbers->minimum)
        .add("maximum", numbers->maximum)
        .add("mean", numbers->mean)
        .add("deviation", numbers->deviation);
  }
  if (column.type == "category")
    object.add("categories", std::map(column.categories.begin(), column.categories.end()));
}

void write_json(std::string& out, const RankedColumn& column) {
  JsonObject(out).add("name", column.name).add("type", column.type).add("score", column.score);
}

}  // namespace sang
