#include <fmt/format.h>

#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

// The `label` column is left for the user, so that `label --from` takes only what was typed there.
void print_table(Console& console, const std::vector<Finding>& findings) {
  const Finding::Kind kind = findings.front().kind;
  std::vector<Table::Column> columns{{"id", Table::Kind::path}};
  if (kind == Finding::Kind::duplicate)
    columns.insert(columns.end(), {{"group", kNumber}, {"disagrees"}});
  if (kind != Finding::Kind::next) columns.push_back({"current"});
  if (kind != Finding::Kind::duplicate)
    columns.insert(columns.end(), {{"probability", kNumber}, {"suggestion"}});
  columns.insert(columns.end(),
                 {{"label"}, {"title", Table::Kind::prose}, {"excerpt", Table::Kind::prose}});
  Table table(console, std::move(columns));
  for (const Finding& finding : findings) {
    std::vector<std::string> cells{finding.id};
    if (kind == Finding::Kind::duplicate)
      cells.insert(cells.end(), {std::to_string(finding.group), finding.disagrees ? "yes" : ""});
    if (kind != Finding::Kind::next)
      cells.push_back(fmt::format("{}", fmt::join(finding.labels, ", ")));
    if (kind != Finding::Kind::duplicate)
      cells.insert(cells.end(), {finding.suggestion ? fixed(finding.probability, 2) : "",
                                 finding.suggestion.value_or("")});
    cells.insert(cells.end(), {"", finding.title, finding.excerpt});
    table.add(cells);
  }
  table.finish();
}

void review(Session& session, ReviewOptions options) {
  constexpr std::size_t kRound = 25;
  const int kinds =
      (options.next > 0 ? 1 : 0) + (options.errors ? 1 : 0) + (options.duplicates ? 1 : 0);
  if (kinds == 0) options.next = kRound;
  if (kinds > 1 && !session.console.wants_json())
    throw Error::usage(
        "--next, --errors and --duplicates have different tables. Give one, or --json.");
  const std::vector<Finding> findings = session.database.review(options, session.context);
  if (session.console.wants_json()) {
    for (const Finding& finding : findings) session.console.print_json(finding);
  } else if (!findings.empty()) {
    print_table(session.console, findings);
  }
}

void define_review(Command& command) {
  auto& options = command.value<ReviewOptions>();
  command.count("--next", "The documents most worth labelling now (default 25)", 1,
                [&](std::size_t count) { options.next = count; });
  command.flag("--errors", "Labels that are probably wrong", options.errors);
  command.flag("--duplicates", "Groups of copies and near copies", options.duplicates);
  const auto& train = train_options(command);
  command.action([&](Session& session) {
    options.train = train;
    review(session, options);
  });
}

}  // namespace

CommandDefinition review_command() {
  return {"review", "Find documents to label, wrong labels, and copies",
          "Examples:\n"
          "  sang review --next 25 > todo.tsv      # fill in its label column, then:\n"
          "  sang label --from todo.tsv\n"
          "  sang review --errors",
          define_review};
}

}  // namespace sang::tools
