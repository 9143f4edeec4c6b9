#include <fmt/format.h>

#include "tools/json/documents.h"
#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void list(Session& session, const ListOptions& options) {
  const DocumentList found = session.database.list(options, session.context);
  if (session.console.wants_json()) return session.console.print_json(found);
  Table table(session.console,
              {{"id", Table::Kind::path}, {"label"}, {"title", Table::Kind::prose}});
  for (const auto& [id, title, labels] : found.documents)
    table.add({id, fmt::to_string(fmt::join(labels, ", ")), title});
  table.finish();
  if (found.labels.empty() && found.unlabeled == 0) {
    session.console.note(session.database.folder().string() +
                         " has no documents. `sang index FOLDER` adds some.");
  } else if (found.total == 0) {
    const bool is_unknown = options.label && !found.labels.contains(*options.label);
    session.console.note(
        is_unknown
            ? "no document has the label \"" + *options.label +
                  "\". `sang info` lists the labels, and --unlabeled shows the documents with none."
            : "no document matches.");
  } else if (found.documents.size() < found.total) {
    session.console.note(fmt::format("{} of {}. --limit and --offset choose which.",
                                     found.documents.size(), counted(found.total, "document")));
  }
}

void define_list(Command& command) {
  auto& options = command.value<ListOptions>();
  command.option("--search", "WORDS", "Only documents with these in their id, title or text",
                 [&](Value words) { options.search = words; });
  command.option("--label", "LABEL", "Only those with this label",
                 [&](Value label) { options.label = label; });
  command.flag("--unlabeled", "Only those with none", options.unlabeled);
  command.count("--limit", "How many to show (default 50)", 0,
                [&](std::size_t count) { options.limit = count; });
  command.count("--offset", "How many to pass over first", 0,
                [&](std::size_t count) { options.offset = count; });
  command.action([&](Session& session) { list(session, options); });
}

}  // namespace

CommandDefinition list_command() {
  return {"list", "List or search the stored documents",
          "Examples:\n  sang list --unlabeled\n  sang list --search 'giá vàng' --limit 5",
          define_list};
}

}  // namespace sang::tools
