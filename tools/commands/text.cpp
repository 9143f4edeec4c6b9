#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void text(Session& session, const Input& input, const AnalysisOptions& options,
          const std::string& folder) {
  Console& console = session.console;
  if (!folder.empty()) {
    const std::size_t count = session.database.export_text(input, options, folder, session.context);
    return report_count(console, "written", count,
                        "wrote " + counted(count, "file") + " in " + folder + ".");
  }
  if (console.wants_json()) {
    return session.database.text(
        input, options, [&](const Text& text) { console.print_json(text); }, session.context);
  }
  const bool is_alone = input.paths.size() + input.texts.size() == 1 &&
                        (input.paths.empty() || !std::filesystem::is_directory(input.paths[0]));
  const auto print = [&](const Text& text) {
    if (!is_alone) console.print("==> " + printable(text.id) + " <==\n");
    if (!text.headline.empty()) console.print(printable(text.headline) + "\n");
    console.print(printable(text.text, /*multiline=*/true) + (is_alone ? "\n" : "\n\n"));
  };
  session.database.text_without_terms(input, options, print, session.context);
}

void define_text(Command& command) {
  const Input& input = input_options(command);
  auto& options = command.value<AnalysisOptions>();
  auto& folder = command.value<std::string>();
  command.option("--out", "DIR", "Write a .txt file for each document here",
                 [&](Value path) { folder = path; });
  analysis_options(command, options);
  command.action([&](Session& session) {
    require(input, "a folder, a file, --text, or - for standard input");
    text(session, input, options, folder);
  });
}

}  // namespace

CommandDefinition text_command() {
  return {"text", "Show what is read from documents; needs no database",
          "Examples:\n"
          "  sang text page.html\n"
          "  sang text page.html --json        # with its terms",
          define_text};
}

}  // namespace sang::tools
