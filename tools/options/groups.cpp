#include "tools/options/groups.h"

namespace sang::tools {
namespace {

Command::Setter set_once(std::string& field) {
  return [&field](Value name) {
    if (!field.empty())
      throw Error::usage("it is given twice, as \"" + field + "\" and \"" + name + "\". Give one.");
    field = name;
  };
}

}  // namespace

void reading_options(Command& command, Input& input) {
  command.flag("--follow-links", "Follow links that lead out of a folder", input.follow_links);
  command.option("--text-field", "FIELD",
                 "The field of a record that has its text: a name, or a number from 1",
                 set_once(input.fields.text_field));
  command.option("--label-field", "FIELD", "The one that has its label",
                 set_once(input.fields.label_field));
  command.option("--id-field", "FIELD", "The one that has its id", set_once(input.fields.id_field));
  command.choice("--as", {"records", "table"},
                 "Read rows as one text each, or with their numbers and categories",
                 [&](std::size_t chosen) { input.fields.as = static_cast<ReadAs>(chosen); });
  command.option("--ignore", "COLUMN", "Leave out a column; repeat it, or part names by commas",
                 input.fields.ignore);
}

Input& input_options(Command& command) {
  auto& input = command.value<Input>();
  command.input = &input;
  command.arguments("SOURCE", "Folders or files, or - for standard input",
                    [&](Value path) { input.paths.emplace_back(path); });
  command.option("--text", "TEXT", "A document, given here", input.texts);
  reading_options(command, input);
  return input;
}

void require(const Input& input, const std::string& what) {
  if (input.empty()) throw Error::usage("say what to read: " + what + ".");
}

void label_case_option(Command& command, std::optional<LabelCase>& label_case) {
  command.choice("--label-case", {"join", "keep"}, "Whether Sport and sport are one label or two",
                 [&](std::size_t chosen) { label_case = static_cast<LabelCase>(chosen); });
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
  command
      .option("--set", "KEY=VALUE", "One of the learner's settings",
              [=](Value setting) {
                const std::size_t equals = setting.find('=');
                if (equals == std::string::npos)
                  throw Error::usage("write it as KEY=VALUE, such as k=5.");
                options().settings[setting.substr(0, equals)] = setting.substr(equals + 1);
              })
      .is_repeated = true;
  command.flag("--no-tune", "Keep the default settings rather than choose by validation",
               [=] { options().tune = false; });
  command.choice("--semi", {"none", "em", "self", "co"},
                 "How to learn from unlabeled documents (default: em, if it helps)",
                 [=](std::size_t chosen) { options().semi = static_cast<Semi>(chosen); });
  command.option("--views", "A,B|random",
                 "For --semi co: body,links or body,title, or two fields of records",
                 [=](Value views) { options().views = views; });
  command.choice("--char-ngrams", {"no", "yes"}, "Whether pieces of words are features too",
                 [=](std::size_t chosen) { options().character_grams = chosen == 1; });
  command.count("--select", "Keep only this many columns or terms, the best by information gain", 1,
                [=](std::size_t count) { options().select = count; });
  vector_options(command, [=]() -> VectorOptions& { return options().vectors; });
  return given;
}

}  // namespace sang::tools
