#include <fmt/format.h>

#include "tools/cli/commands.h"
#include "tools/cli/table.h"

namespace sang::cli {
namespace {

void print_labels(Console& console, const std::map<std::string, std::size_t>& labels,
                  std::size_t unlabeled) {
  Table table(console, {{"label"}, {"documents", Table::Kind::number}});
  for (const auto& [label, count] : labels) table.add({label, std::to_string(count)});
  if (unlabeled > 0) table.add({"(none)", std::to_string(unlabeled)});
  table.finish();
}

void report_count(Console& console, const std::string& key, std::size_t count,
                  const std::string& sentence) {
  if (console.wants_json())
    return console.print_json(std::map<std::string, std::size_t>{{key, count}});
  console.note(sentence);
}

}  // namespace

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
  if (report.missing > 0)
    summary += fmt::format(", {} missing (`sang remove --missing` deletes them)", report.missing);
  session.console.note(summary + ".");
}

void remove(Session& session, const RemoveOptions& options) {
  const std::size_t count = session.database.remove(options, session.context);
  if (count == 0)
    session.console.note(
        "a file counts as missing once `sang index` of its source has found it gone.");
  report_count(session.console, "removed", count,
               "removed " + counted(count, "document") +
                   ". No file was touched, and `sang index --restore` undoes it.");
}

void info(Session& session) {
  const Info info = session.database.info(session.context);
  Console& console = session.console;
  if (console.wants_json()) return console.print_json(info);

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
  Table terms(console, {{"commonest term"}, {"documents", Table::Kind::number}});
  for (const auto& [term, documents] : info.commonest) terms.add({term, std::to_string(documents)});
  terms.finish();
}

void text(Session& session, const Input& input, const AnalysisOptions& options,
          const std::string& folder) {
  Console& console = session.console;
  if (!folder.empty()) {
    const std::size_t count = session.database.export_text(input, options, folder, session.context);
    return report_count(console, "written", count,
                        "wrote " + counted(count, "file") + " in " + folder + ".");
  }
  const bool is_alone = input.paths.size() + input.texts.size() == 1 &&
                        (input.paths.empty() || !std::filesystem::is_directory(input.paths[0]));
  const auto print = [&](const Text& text) {
    if (console.wants_json()) return console.print_json(text);
    if (!is_alone) console.print("==> " + printable(text.id) + " <==\n");
    if (!text.headline.empty()) console.print(printable(text.headline) + "\n");
    console.print(printable(text.text, /*multiline=*/true) + (is_alone ? "\n" : "\n\n"));
  };
  session.database.text(input, options, print, session.context);
}

void export_vectors(Session& session, const std::string& file, const VectorOptions& options) {
  const std::size_t count = session.database.export_vectors(file, options, session.context);
  report_count(session.console, "documents", count,
               "wrote " + counted(count, "vector") + " to " + file + ".");
}

void similar(Session& session, const Input& input, const SimilarOptions& options) {
  Console& console = session.console;
  Table table(console, {{"query", Table::Kind::context},
                        {options.metric.kind == Metric::Kind::cosine ? "score" : "distance",
                         Table::Kind::number},
                        {"id", Table::Kind::path},
                        {"label"},
                        {"title", Table::Kind::prose},
                        {"terms", Table::Kind::prose}});
  std::string terms;
  const auto print = [&](const Matches& found) {
    if (found.matches.empty() && !options.all) {
      console.note("found nothing for " + found.query +
                   ": no document shares a term with it and passes the filters.");
    }
    for (const Match& match : found.matches) {
      if (console.wants_json()) {
        console.print_json(FoundMatch{found.query, match, options.metric});
      } else {
        terms.clear();
        for (const std::string& term : match.terms)
          terms.append(terms.empty() ? "" : ", ").append(term);
        table.add({found.query, fixed(match.value, 4), match.id,
                   match.label ? *match.label : std::string_view(), match.title, terms});
      }
    }
  };
  session.database.similar(input, options, print, session.context);
  table.finish();
}

}  // namespace sang::cli
