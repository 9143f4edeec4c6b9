#include <fmt/format.h>

#include "tools/cli/commands.h"
#include "tools/cli/parser.h"

namespace sang::cli {
namespace {

using Value = const std::string&;

void reading_options(Command& command, Input& input) {
  command.flag("--follow-links", "Follow links that lead out of a folder", input.follow_links);
  command.option("--text-field", "FIELD",
                 "The field of a record that has its text: a name, or a number from 1",
                 [&](Value field) { input.fields.text_field = field; });
  command.option("--label-field", "FIELD", "The one that has its label",
                 [&](Value field) { input.fields.label_field = field; });
  command.option("--id-field", "FIELD", "The one that has its id",
                 [&](Value field) { input.fields.id_field = field; });
}

Input& input_options(Command& command, bool takes_text) {
  auto& input = command.value<Input>();
  command.arguments("SOURCE", "Folders or files, or - for standard input",
                    [&](Value path) { input.paths.emplace_back(path); });
  if (takes_text) command.option("--text", "TEXT", "A document, given here", input.texts);
  reading_options(command, input);
  return input;
}

void require(const Input& input, const std::string& what) {
  if (input.paths.empty() && input.texts.empty())
    throw Error::usage("say what to read: " + what + ".");
}

void analysis_options(Command& command, AnalysisOptions& options) {
  command.option("--stopwords", "FILE|none|default",
                 "The words and pairs to drop, one on each line",
                 [&](Value list) { options.stopwords = list; });
  command.option("--synonyms", "FILE|none", "Lines such as: standard, other, other phrase",
                 [&](Value list) { options.synonyms = list; });
  command.flag("--stem", "Reduce English words to their stems",
               [&] { options.stemmer = options.stemmer.value_or("english"); });
  command.option("--stemmer", "LANGUAGE|none", "Stem by the rules of another language",
                 [&](Value language) { options.stemmer = language; });
  command.flag("--whole-page", "Keep menus, footers and the like",
               [&] { options.whole_page = true; });
  command.flag("--main-text", "Leave them out again (the default)",
               [&] { options.whole_page = false; });
}

// `options` is called only when one is given.
void vector_options(Command& command, const std::function<VectorOptions&()>& options) {
  command.option("--min-df", "N|P%", "Drop terms that fewer documents have",
                 [=](Value text) { options().min_df = Threshold::parse(text); });
  command.option("--max-df", "N|P%", "Drop terms that more documents have",
                 [=](Value text) { options().max_df = Threshold::parse(text); });
  command.count("--max-features", "Keep only the terms that most documents have", 1,
                [=](std::size_t count) { options().max_features = count; });
  command.choice("--weighting", {"binary", "tf", "tfidf", "logtfidf"},
                 "How a count becomes a value",
                 [=](std::size_t chosen) { options().weighting = static_cast<Weighting>(chosen); });
  command.choice("--idf", {"smooth", "plain"}, "ln((1 + n) / (1 + df)) + 1, or ln(n / df)",
                 [=](std::size_t chosen) { options().idf = static_cast<Idf>(chosen); });
  command.flag("--no-pairs", "Use single words only", [=] { options().pairs = false; });
  command.flag("--no-normalize", "Do not scale vectors to length 1",
               [=] { options().normalize = false; });
}

std::optional<TrainOptions>& train_options(Command& command) {
  auto& given = command.value<std::optional<TrainOptions>>();
  const auto options = [&]() -> TrainOptions& { return given ? *given : given.emplace(); };
  command.option("--learner", "NAME", "How to learn; `sang train --help` lists the ways",
                 [=](Value name) { options().learner = name; });
  command.option("--set", "KEY=VALUE", "One of the learner's settings", [=](Value setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) throw Error::usage("write it as KEY=VALUE, such as k=5.");
    options().settings[setting.substr(0, equals)] = setting.substr(equals + 1);
  });
  command.flag("--no-tune", "Keep fixed settings", [=] { options().tune = false; });
  vector_options(command, [=]() -> VectorOptions& { return options().vectors; });
  return given;
}

std::string describe_learners() {
  std::string text = "Learners, with their settings. The first is the default.\n";
  for (const LearnerInfo& learner : learners()) {
    text += fmt::format("  {}: {}\n", learner.name, learner.summary);
    for (const auto& [name, value, meaning] : learner.settings) {
      text += fmt::format("      {:<16} {}\n", fmt::format("{}={}", name, value), meaning);
    }
  }
  return text;
}

void define_index(Command& command) {
  const Input& input = input_options(command, false);
  auto& options = command.value<IndexOptions>();
  command.option("--label", "LABEL", "Give every document this label",
                 [&](Value label) { options.label = label; });
  command.flag("--unlabeled", "Give them none", options.unlabeled);
  command.count("--label-depth", "Join this many levels of folders into the label (default 1)", 1,
                [&](std::size_t depth) { options.label_depth = depth; });
  command.choice("--label-case", {"join", "keep"}, "Whether Sport and sport are one label or two",
                 [&](std::size_t chosen) { options.label_case = static_cast<LabelCase>(chosen); });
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

void define_train(Command& command) {
  const auto& options = train_options(command);
  command.action([&](Session& session) { train(session, options.value_or(TrainOptions())); });
}

void define_classify(Command& command) {
  const Input& input = input_options(command, true);
  auto& options = command.value<ClassifyOptions>();
  command.count("--top", "How many labels to rank (default 3)", 1,
                [&](std::size_t top) { options.top = top; });
  command.share("--min-probability", "Give no label that is less likely",
                [&](double least) { options.min_probability = least; });
  command.action([&](Session& session) {
    require(input, "a folder, a file, --text, or - for standard input");
    classify(session, input, options);
  });
}

void define_similar(Command& command) {
  const Input& input = input_options(command, true);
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

void define_eval(Command& command) {
  auto& test = command.value<Input>();
  command.option("--test", "SOURCE", "Labeled documents to test on, in a folder for each label",
                 [&](Value path) { test.paths.emplace_back(path); });
  reading_options(command, test);
  const auto& options = train_options(command);
  command.action([&](Session& session) {
    require(test, "--test and a folder of labeled documents");
    eval(session, test, options);
  });
}

void define_text(Command& command) {
  const Input& input = input_options(command, true);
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

void define_info(Command& command) { command.action(info); }

void define_remove(Command& command) {
  auto& options = command.value<RemoveOptions>();
  command.arguments("ID", "Ids, or indexed files or folders",
                    [&](Value id) { options.targets.push_back(id); });
  command.flag("--missing", "Every document whose file has gone", options.missing);
  command.action([&](Session& session) { remove(session, options); });
}

void define_export(Command& command) {
  auto& file = command.value<std::string>();
  auto& options = command.value<VectorOptions>();
  command.option("--vectors", "FILE.libsvm", "The vectors that `similar` uses",
                 [&](Value path) { file = path; });
  vector_options(command, [&]() -> VectorOptions& { return options; });
  command.action([&](Session& session) {
    if (file.empty()) throw Error::usage("say what to export: --vectors FILE.libsvm.");
    export_vectors(session, file, options);
  });
}

}  // namespace

std::vector<CommandDefinition> command_definitions() {
  return {
      {"index", "Read documents into the database, or bring it up to date",
       "Examples:\n"
       "  sang index pages/                 # pages/sport/a.html gets the label sport\n"
       "  sang index crawl/ --unlabeled",
       define_index},
      {"classify", "Say which label each document should have",
       "Examples:\n"
       "  sang classify new/\n"
       "  sang classify --text 'Đội tuyển thắng trận chung kết' --json",
       define_classify},
      {"similar", "Find the stored documents nearest to a document",
       "Examples:\n"
       "  sang similar new/story.html -k 5\n"
       "  sang similar --all --min-score 0.9     # near copies",
       define_similar},
      {"train", "Learn from the labeled documents (`classify` does it when needed)",
       describe_learners() + "\nExample:\n  sang train --learner knn --set k=5", define_train},
      {"eval", "Measure how often the classifier is right",
       "Examples:\n"
       "  sang eval --test held-out/\n"
       "  sang eval --test held-out/ --learner nb",
       define_eval},
      {"text", "Show what is read from documents; needs no database",
       "Examples:\n"
       "  sang text page.html\n"
       "  sang text page.html --json        # with its terms",
       define_text},
      {"info", "Show the labels, counts, settings and commonest terms", "Example:\n  sang info",
       define_info},
      {"remove", "Take documents out of the database; their files stay",
       "Examples:\n"
       "  sang remove pages/sport/old.html\n"
       "  sang remove --missing",
       define_remove},
      {"export", "Write what the database holds to a file",
       "Example:\n  sang export --vectors pages.libsvm --no-pairs", define_export},
  };
}

}  // namespace sang::cli
