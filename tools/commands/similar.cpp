#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

void similar(Session& session, const Input& input, const SimilarOptions& options) {
  Console& console = session.console;
  Table table(console,
              {{"query", Table::Kind::context},
               {options.metric.kind == Metric::Kind::cosine ? "score" : "distance", kNumber},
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

void define_similar(Command& command) {
  const Input& input = input_options(command);
  auto& options = command.value<SimilarOptions>();
  command.option("--id", "ID", "A stored document", options.ids);
  command.flag("--all", "Every stored document in turn", options.all);
  command.count("-k", "How many neighbours (default 10)", 1, [&](std::size_t k) { options.k = k; });
  command.option("--metric", "cosine|euclidean|minkowski:P",
                 "How nearness is measured (default cosine)",
                 [&](Value text) { options.metric = Metric::parse(text); });
  command.option("--label", "LABEL", "Only neighbours with this label", options.labels);
  command.option("--within", "PATH", "Only neighbours in this folder", options.within);
  command.option("--exclude", "PATH", "No neighbours in this folder", options.exclude);
  command.share("--min-score", "Only neighbours with at least this cosine",
                [&](double least) { options.min_score = least; });
  command.count("--terms", "How many shared terms to show (default 5)", 0,
                [&](std::size_t count) { options.shared_terms = count; });
  vector_options(command, [&]() -> VectorOptions& { return options.vectors; });
  command.action([&](Session& session) {
    if (!options.all && options.ids.empty())
      require(input, "a file, a folder, --text, --id or --all");
    similar(session, input, options);
  });
}

}  // namespace

CommandDefinition similar_command() {
  return {"similar", "Find the stored documents nearest to a document",
          "Examples:\n"
          "  sang similar new/story.html -k 5\n"
          "  sang similar --all --min-score 0.9     # near copies",
          define_similar};
}

}  // namespace sang::tools
