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

void label_terms(Session& session, const std::string& label) {
  constexpr std::size_t kTerms = 30;
  const Explanation explanation = session.database.label_terms(label, kTerms, session.context);
  if (session.console.wants_json()) return session.console.print_json(explanation);
  Table table(session.console, {{"term"}, {"weight", kNumber}});
  for (const auto& [term, weight] : explanation.in_favor) table.add({term, fixed(weight, 3)});
  table.finish();
}

void define(Command& command) {
  auto& label = command.value<std::optional<std::string>>();
  command.option("--label", "LABEL", "Show instead what the model looks for in this label",
                 [&](Value name) { label = name; });
  command.action([&](Session& session) { label ? label_terms(session, *label) : info(session); });
}

}  // namespace

CommandDefinition info_command() {
  return {"info", "Show the labels, counts, settings and commonest terms",
          "Examples:\n  sang info\n  sang info --label sports", define};
}

}  // namespace sang::cli
