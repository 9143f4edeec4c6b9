#include "tools/output/printing.h"

namespace sang::tools {

void print_labels(Console& console, const std::map<std::string, std::size_t>& labels,
                  std::size_t unlabeled) {
  Table table(console, {{"label"}, {"documents", Table::Kind::number}});
  for (const auto& [label, count] : labels) table.add({label, std::to_string(count)});
  if (unlabeled > 0) table.add({"(none)", std::to_string(unlabeled)});
  table.finish();
}

void report_count(Console& console, const std::string& key, std::size_t count,
                  const std::string& sentence) {
  if (console.wants_json())
    return console.print_json(std::map<std::string, std::size_t>{{key, count}});
  console.note(sentence);
}

}  // namespace sang::tools
