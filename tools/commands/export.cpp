#include "tools/json/rules.h"
#include "tools/options/groups.h"
#include "tools/output/printing.h"

namespace sang::tools {
namespace {

enum class What { model, vectors, documents, tree };

struct Export {
  std::vector<std::pair<What, std::string>> outputs;
  ExportModelOptions model;
  std::optional<VectorOptions> vectors;
  std::optional<TreeFormat> tree_format;
  std::vector<std::string> tree_files;
};

void export_model(Session& session, const std::string& file, const ExportModelOptions& options) {
  const TrainedModel model = session.database.export_model(file, options, session.context);
  const std::size_t labels = model.labels().size();
  report_count(session.console, "labels", labels,
               "wrote the " + model.learner() + " model of " + counted(labels, "label") + " to " +
                   file + ". Use it with `sang classify --model`.");
}

TreeFormat format_for(const std::filesystem::path& file) {
  if (file.extension() == ".dot" || file.extension() == ".gv") return TreeFormat::graphviz;
  return file.extension() == ".rules" ? TreeFormat::rules : TreeFormat::text;
}

void export_tree(Session& session, const Export& request) {
  if (request.tree_files.size() > 1)
    throw Error::usage("--tree takes text, dot or rules, and one file.");
  Console& console = session.console;
  const std::string file = request.tree_files.empty() ? "-" : request.tree_files[0];
  const TreeFormat format = request.tree_format.value_or(format_for(file));
  if (file != "-") {
    const std::size_t nodes =
        session.database.export_tree(file, format, session.context).nodes.size();
    return report_count(console, "nodes", nodes,
                        "wrote a tree of " + counted(nodes, "node") + " to " + file + ".");
  }
  const DecisionTree tree = session.database.tree(format == TreeFormat::rules, session.context);
  if (console.wants_json()) return console.print_json(tree);
  console.print(printable(format_tree(tree, format), /*multiline=*/true));
}

void run(Session& session, const Export& request) {
  if (request.outputs.size() != 1) {
    throw Error::usage(
        "say one thing to export: --model FILE, --tree, --vectors FILE.libsvm, --vectors FILE.arff "
        "or --documents FILE.jsonl.");
  }
  const auto& [what, file] = request.outputs[0];
  if (request.vectors && what != What::vectors)
    throw Error::usage("vector options go with --vectors. A model gets them from `sang train`.");
  if (what == What::tree) return export_tree(session, request);
  if (request.tree_format || !request.tree_files.empty())
    throw Error::usage("only --tree takes a format or a further file.");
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

void define_export(Command& command) {
  auto& request = command.value<Export>();
  const auto output = [&](What what) {
    return [&request, what](Value file) { request.outputs.emplace_back(what, file); };
  };
  command.option("--model", "FILE", "The model, for `classify --model`", output(What::model));
  command.flag("--include-documents", "Allow a model that holds its documents' vectors (knn)",
               request.model.include_documents);
  command.flag("--tree", "The decision tree, after `train --learner tree`",
               [&] { request.outputs.emplace_back(What::tree, ""); });
  command.arguments(
      "FORMAT|FILE", "For --tree: text, dot or rules, and a file instead of standard output",
      [&](Value word) {
        const std::map<std::string, TreeFormat> formats{{"text", TreeFormat::text},
                                                        {"dot", TreeFormat::graphviz},
                                                        {"graphviz", TreeFormat::graphviz},
                                                        {"rules", TreeFormat::rules}};
        if (!formats.contains(word)) return request.tree_files.push_back(word);
        request.tree_format = formats.at(word);
      });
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
  return {"export", "Write the model, its tree, the vectors or the documents to a file",
          "Examples:\n"
          "  sang export --model topics.sang\n"
          "  sang export --tree\n"
          "  sang export --tree rules\n"
          "  sang export --tree tree.dot\n"
          "  sang export --vectors pages.arff --no-pairs --min-df 3\n"
          "  sang export --documents pages.jsonl",
          define_export};
}

}  // namespace sang::tools
