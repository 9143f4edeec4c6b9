#include "tools/cli/options.h"
#include "tools/cli/printing.h"

namespace sang::cli {
namespace {

void info(Session& session) {
  const Info info = session.database.info(session.context);
  Console& console = session.console;
  if (console.wants_json()) return console.print_json(info);

  Table facts(console, {{"database"}, {"value"}});
  facts.add({"documents", std::to_string(info.documents)});
  facts.add({"labeled", std::to_string(info.labeled)});
  if (info.missing > 0) facts.add({"missing", std::to_string(info.missing)});
  facts.add({"features", std::to_string(info.features)});
  for (const auto& [name, value] : info.settings) facts.add({name, value});
  for (const auto& [name, root] : info.sources) facts.add({"source " + name, root});
  facts.finish();
  console.print("\n");
  print_labels(console, info.labels, info.documents - info.labeled);
  console.print("\n");
  Table terms(console, {{"commonest term"}, {"documents", kNumber}});
  for (const auto& [term, documents] : info.commonest) terms.add({term, std::to_string(documents)});
  terms.finish();
}

void define(Command& command) { command.action(info); }

}  // namespace

CommandDefinition info_command() {
  return {"info", "Show the labels, counts, settings and commonest terms", "Example:\n  sang info",
          define};
}

}  // namespace sang::cli
