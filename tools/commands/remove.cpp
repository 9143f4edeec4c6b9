#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void remove(Session& session, const RemoveOptions& options) {
  const std::size_t count = session.database.remove(options, session.context);
  if (count == 0)
    session.console.note(
        "a file counts as missing once `sang index` of its source has found it gone.");
  report_count(session.console, "removed", count,
               "removed " + counted(count, "document") +
                   ". No file was touched: `sang index --restore` reads files in again.");
}

void define_remove(Command& command) {
  auto& options = command.value<RemoveOptions>();
  command.arguments("ID", "Ids, or indexed files or folders",
                    [&](Value id) { options.targets.push_back(id); });
  command.flag("--missing", "Every document whose file has gone", options.missing);
  command.flag("--force", "Even if labels set with `label` go with them", options.force);
  command.action([&](Session& session) { remove(session, options); });
}

}  // namespace

CommandDefinition remove_command() {
  return {"remove", "Take documents out of the database; their files stay",
          "Examples:\n"
          "  sang remove pages/sport/old.html\n"
          "  sang remove --missing",
          define_remove};
}

}  // namespace sang::tools
