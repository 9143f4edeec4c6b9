#include <fmt/format.h>

#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void index(Session& session, const Input& input, const IndexOptions& options) {
  const IndexReport report = session.database.index(input, options, session.context);
  if (session.console.wants_json()) return session.console.print_json(report);
  print_labels(session.console, report.labels, report.unlabeled);
  session.console.flush();

  std::string summary = fmt::format("{} added, {} updated, {} unchanged", report.added,
                                    report.updated, report.unchanged);
  if (report.skipped > 0) summary += fmt::format(", {} skipped", report.skipped);
  if (report.passed_over > 0)
    summary +=
        fmt::format(", {} passed over (hidden, images, styles, scripts)", report.passed_over);
  if (report.missing > 0) summary += fmt::format(", {} missing", report.missing);
  session.console.note(summary + ".");
}

void define_index(Command& command) {
  const Input& input = input_options(command);
  auto& options = command.value<IndexOptions>();
  command.option("--label", "LABEL", "Give every document this label",
                 [&](Value label) { options.label = label; });
  command.flag("--unlabeled", "Give them none", options.unlabeled);
  command.count("--label-depth", "Join this many levels of folders into the label (default 1)", 1,
                [&](std::size_t depth) { options.label_depth = depth; });
  label_case_option(command, options.label_case);
  command.flag("--keep-missing", "Go on using documents whose files have gone",
               [&] { options.keep_missing = true; });
  command.flag("--no-keep-missing", "Stop using them again", [&] { options.keep_missing = false; });
  command.flag("--force", "Go on even if most of a source's files have gone", options.force);
  command.flag("--restore", "Take back documents that `remove` took out", options.restore);
  analysis_options(command, options.analysis);
  command.action([&](Session& session) {
    require(input, "a folder, a file, or - for standard input");
    index(session, input, options);
  });
}

}  // namespace

CommandDefinition index_command() {
  return {"index", "Read documents into the database, or bring it up to date",
          "Examples:\n"
          "  sang index pages/                 # pages/sport/a.html gets the label sport\n"
          "  sang index crawl/ --unlabeled",
          define_index};
}

}  // namespace sang::tools
