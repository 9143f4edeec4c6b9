#include "tools/json/rules.h"

#include <fmt/format.h>

#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void run(Session& session, const AssociationOptions& options) {
  Console& console = session.console;
  const std::vector<AssociationRule> rules = session.database.rules(options, session.context);
  if (rules.empty()) {
    return console.note(fmt::format(
        "no rule has support {} and confidence {}. Lower --min-support or --min-confidence.",
        options.min_support, options.min_confidence));
  }
  Table table(console, {{"if"},
                        {"then"},
                        {"count", kNumber},
                        {"support", kNumber},
                        {"confidence", kNumber},
                        {"lift", kNumber}});
  const auto all_of = [](const auto& items) { return fmt::to_string(fmt::join(items, " and ")); };
  for (const AssociationRule& rule : rules) {
    if (console.wants_json()) {
      console.print_json(rule);
    } else {
      table.add({all_of(rule.when), all_of(rule.then), std::to_string(rule.count),
                 fixed(rule.support, 3), fixed(rule.confidence, 3), fixed(rule.lift, 2)});
    }
  }
  table.finish();
}

void define_rules(Command& command) {
  auto& options = command.value<AssociationOptions>();
  command.share("--min-support",
                "The share of the rows that have all of a rule's items (default: 0.1)",
                [&](double share) { options.min_support = share; });
  command.share("--min-confidence",
                "Of the rows with its left side, the share with its right (default: 0.9)",
                [&](double share) { options.min_confidence = share; });
  command.count("--max-items", "The most items in a rule", 2,
                [&](std::size_t count) { options.max_items = count; });
  command.flag("--to-labels", "Only rules that lead to a label", options.to_labels);
  command.count("--bins", "The ranges that a column of numbers is cut into (default: 3)", 2,
                [&](std::size_t count) { options.bins = count; });
  command.count("--top", "Show only the best", 1, [&](std::size_t count) { options.top = count; });
  command.action([&](Session& session) { run(session, options); });
}

}  // namespace

CommandDefinition rules_command() {
  return {"rules", "Find the values, terms and labels that go together",
          "Examples:\n"
          "  sang rules --min-support 0.15 --top 10\n"
          "  sang rules --to-labels --min-support 0.02 --min-confidence 0.8 --max-items 3",
          define_rules};
}

}  // namespace sang::tools
