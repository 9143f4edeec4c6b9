#include <fmt/format.h>

#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

std::string values_of(const ColumnSummary& column) {
  if (const auto& numbers = column.numbers) {
    return fmt::format("{:g} to {:g}, mean {:g}, deviation {:g}", numbers->minimum,
                       numbers->maximum, numbers->mean, numbers->deviation);
  }
  constexpr std::size_t kMostShown = 10;
  std::vector<std::string> shown;
  for (const auto& [name, rows] : column.categories) {
    shown.push_back(shown.size() < kMostShown ? fmt::format("{} ({})", name, rows) : "…");
    if (shown.size() > kMostShown) break;
  }
  return fmt::to_string(fmt::join(shown, ", "));
}

void print_columns(Console& console, const std::vector<ColumnSummary>& columns) {
  Table table(console, {{"column"},
                        {"type"},
                        {"missing", kNumber},
                        {"distinct", kNumber},
                        {"values", Table::Kind::prose}});
  for (const ColumnSummary& column : columns) {
    const bool is_counted = column.missing + column.distinct > 0;
    table.add({column.name, column.type, is_counted ? std::to_string(column.missing) : "",
               is_counted ? std::to_string(column.distinct) : "", values_of(column)});
  }
  table.finish();
}

void info(Session& session) {
  const Info info = session.database.info(session.context);
  const std::vector<ColumnSummary> columns = session.database.columns(session.context);
  Console& console = session.console;
  if (console.wants_json()) return console.print_json(InfoWithColumns{info, columns});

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
  if (!columns.empty()) {
    print_columns(console, columns);
    if (info.commonest.empty()) return;
    console.print("\n");
  }
  Table terms(console, {{"commonest term"}, {"documents", kNumber}});
  for (const auto& [term, documents] : info.commonest) terms.add({term, std::to_string(documents)});
  terms.finish();
}

void label_terms(Session& session, const std::string& label) {
  constexpr std::size_t kTerms = 30;
  const Explanation explanation = session.database.label_terms(label, kTerms, session.context);
  if (explanation.in_favor.empty())
    session.console.note(
        "no single term speaks for this label. A tree may give it where others are absent.");
  if (session.console.wants_json()) return session.console.print_json(explanation);
  Table table(session.console, {{"term"}, {"weight", kNumber}});
  for (const auto& [term, weight] : explanation.in_favor) table.add({term, fixed(weight, 3)});
  table.finish();
}

void rank(Session& session, RankBy measure) {
  constexpr std::size_t kTerms = 50;
  session.console.mark_as_list();
  Table table(session.console, {{"name"}, {"type"}, {"score", kNumber}});
  for (const RankedColumn& column : session.database.rank(measure, kTerms, session.context)) {
    if (session.console.wants_json()) {
      session.console.print_json(column);
    } else {
      table.add({column.name, column.type, fixed(column.score, 3)});
    }
  }
  table.finish();
}

void define_info(Command& command) {
  auto& label = command.value<std::optional<std::string>>();
  command.option("--label", "LABEL", "Show instead what the model looks for in this label",
                 [&](Value name) { label = name; });
  auto& measure = command.value<std::optional<RankBy>>();
  command.choice("--rank", {"gain", "gain-ratio", "chi2"},
                 "Show instead the columns, or the 50 terms, that tell most about the label",
                 [&](std::size_t chosen) { measure = static_cast<RankBy>(chosen); });
  command.action([&](Session& session) {
    if (label && measure) throw Error::usage("give --label or --rank, not both.");
    if (measure) return rank(session, *measure);
    label ? label_terms(session, *label) : info(session);
  });
}

}  // namespace

CommandDefinition info_command() {
  return {"info", "Show the labels, counts, settings, columns and commonest terms",
          "Examples:\n  sang info\n  sang info --label sports\n  sang info --rank gain",
          define_info};
}

}  // namespace sang::tools
