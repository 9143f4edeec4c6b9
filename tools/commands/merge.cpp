#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void define_merge(Command& command) {
  auto& databases = command.value<std::vector<std::filesystem::path>>();
  auto& label_case = command.value<std::optional<LabelCase>>();
  command.arguments("FOLDER", "The databases to join, which are left as they are",
                    [&](Value path) { databases.emplace_back(path); });
  label_case_option(command, label_case);
  command.action([&](Session& session) {
    const MergeReport report = session.database.merge(databases, label_case, session.context);
    if (session.console.wants_json()) return session.console.print_json(report);
    print_labels(session.console, report.labels, report.unlabeled);
    session.console.flush();
    session.console.note(session.database.folder().string() + " has " +
                         counted(report.documents, "document") + ", of which " +
                         std::to_string(report.shared) + " came more than once.");
  });
}

}  // namespace

CommandDefinition merge_command() {
  return {"merge", "Join databases that were indexed apart, into a new one",
          "Example:\n  sang merge january.db february.db --db both.db", define_merge};
}

}  // namespace sang::tools
