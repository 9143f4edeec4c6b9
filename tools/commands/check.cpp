#include "tools/options/command.h"
#include "tools/output/printing.h"

namespace sang {

static void write_json(std::string& out, const CheckReport& report) {
  JsonObject(out)
      .add("documents", report.documents)
      .add("label_changes", report.label_changes)
      .add("snapshots", report.snapshots)
      .add("repairs", report.repairs);
}

}  // namespace sang

namespace sang::tools {
namespace {

void define_check(Command& command) {
  command.action([](Session& session) {
    const CheckReport report = session.database.check(session.context);
    if (session.console.wants_json()) return session.console.print_json(report);
    for (const std::string& repair : report.repairs) session.console.note(repair);
    session.console.note(session.database.folder().string() +
                         " is sound: " + counted(report.documents, "document") + ", " +
                         counted(report.label_changes, "change") + " of labels and " +
                         counted(report.snapshots, "snapshot") + ".");
  });
}

}  // namespace

CommandDefinition check_command() {
  return {"check", "Verify every byte of the database, and rebuild damaged snapshots",
          "Example:\n  sang check --db backup.db", define_check};
}

}  // namespace sang::tools
