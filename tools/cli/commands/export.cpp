#include "tools/cli/options.h"
#include "tools/cli/printing.h"

namespace sang::cli {
namespace {

enum class What { model, vectors, documents };

struct Export {
  std::vector<std::pair<What, std::string>> outputs;
  ExportModelOptions model;
  std::optional<VectorOptions> vectors;
};

void export_model(Session& session, const std::string& file, const ExportModelOptions& options) {
  const TrainedModel model = session.database.export_model(file, options, session.context);
  const std::size_t labels = model.labels().size();
  report_count(session.console, "labels", labels,
               "wrote the " + model.learner() + " model of " + counted(labels, "label") + " to " +
                   file + ". Use it with `sang classify --model`.");
}

void run(Session& session, const Export& request) {
  if (request.outputs.size() != 1) {
    throw Error::usage(
        "say one thing to export: --model FILE, --vectors FILE.libsvm, --vectors FILE.arff or "
        "--documents FILE.jsonl.");
  }
  const auto& [what, file] = request.outputs[0];
  if (request.vectors && what != What::vectors)
    throw Error::usage("vector options go with --vectors. A model gets them from `sang train`.");
  if (what == What::model) return export_model(session, file, request.model);

  const Database& database = session.database;
  const std::size_t count =
      what == What::vectors ? database.export_vectors(
                                  file, request.vectors.value_or(VectorOptions()), session.context)
                            : database.export_documents(file, session.context);
  report_count(session.console, "documents", count,
               "wrote " + counted(count, what == What::vectors ? "vector" : "document") + " to " +
                   file + ".");
}

void define(Command& command) {
  auto& request = command.value<Export>();
  const auto output = [&](What what) {
    return [&request, what](Value file) { request.outputs.emplace_back(what, file); };
  };
  command.option("--model", "FILE", "The model, for `classify --model`", output(What::model));
  command.flag("--include-documents", "Allow a model that holds its documents' vectors (knn)",
               request.model.include_documents);
  command.option("--documents", "FILE.jsonl", "Ids, labels, titles and text, which `index` reads",
                 output(What::documents));
  command.option("--vectors", "FILE.libsvm|FILE.arff", "The vectors that `similar` uses",
                 output(What::vectors));
  vector_options(command, [&]() -> VectorOptions& {
    return request.vectors ? *request.vectors : request.vectors.emplace();
  });
  command.action([&](Session& session) { run(session, request); });
}

}  // namespace

CommandDefinition export_command() {
  return {"export", "Write the model, the vectors or the documents to a file",
          "Examples:\n"
          "  sang export --model topics.sang\n"
          "  sang export --vectors pages.arff --no-pairs --min-df 3\n"
          "  sang export --documents pages.jsonl",
          define};
}

}  // namespace sang::cli
