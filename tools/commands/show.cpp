#include <fmt/format.h>

#include "tools/json/documents.h"
#include "tools/options/groups.h"

namespace sang::tools {
namespace {

void show(Session& session, const std::string& id) {
  constexpr std::size_t kShownTerms = 15;
  const StoredDocument document = session.database.document(id, session.context);
  if (session.console.wants_json()) return session.console.print_json(document);
  std::vector<std::string> terms;
  for (const auto& [term, weight] : document.terms) {
    if (terms.size() < kShownTerms) terms.push_back(term + " " + fixed(weight, 2));
  }
  session.console.print(
      printable(fmt::format("id: {}\nlabel: {}\nterms: {}\n\n{}\n", printable(document.id),
                            printable(fmt::to_string(fmt::join(document.labels, ", "))),
                            fmt::join(terms, ", "), document.text),
                /*multiline=*/true));
}

void define_show(Command& command) {
  auto& ids = command.value<std::vector<std::string>>();
  command.arguments("ID", "Ids, as `sang list` prints them", [&](Value id) { ids.push_back(id); });
  command.action([&](Session& session) {
    if (ids.empty()) throw Error::usage("say which document. `sang list` shows their ids.");
    for (const std::string& id : ids) show(session, id);
  });
}

}  // namespace

CommandDefinition show_command() {
  return {"show", "Show a stored document: its label, its text and its weighted terms",
          "Example:\n  sang show pages/sport/final.html", define_show};
}

}  // namespace sang::tools
