#include <fmt/format.h>

#include "tools/cli/options.h"
#include "tools/cli/printing.h"

namespace sang::cli {
namespace {

// Columns go by number, as the names of many labels would not fit across a screen.
void print_confusion(Console& console, const Evaluation& evaluation) {
  std::vector<Table::Column> columns{{"true \\ predicted"}};
  for (std::size_t i = 0; i < evaluation.labels.size(); ++i) {
    columns.push_back(
        {console.is_terminal() ? std::to_string(i + 1) : evaluation.labels[i].label, kNumber});
  }
  Table table(console, std::move(columns));
  for (std::size_t i = 0; i < evaluation.labels.size(); ++i) {
    const std::string& label = evaluation.labels[i].label;
    std::vector<std::string> cells{console.is_terminal() ? fmt::format("{:>2} {}", i + 1, label)
                                                         : label};
    for (const std::size_t count : evaluation.confusion[i]) cells.push_back(std::to_string(count));
    table.add(cells);
  }
  table.finish();
}

void eval(Session& session, const Input& test, const std::optional<TrainOptions>& options) {
  const Evaluation evaluation = session.database.evaluate(test, options, session.context);
  Console& console = session.console;
  if (console.wants_json()) return console.print_json(evaluation);

  Table summary(console, {{"documents", kNumber},
                          {"accuracy", kNumber},
                          {"macro F1", kNumber},
                          {"unclassified", kNumber}});
  summary.add({std::to_string(evaluation.documents), percent(evaluation.accuracy),
               percent(evaluation.macro_f1), std::to_string(evaluation.unclassified)});
  summary.finish();
  console.print("\n");
  Table labels(console, {{"label"},
                         {"precision", kNumber},
                         {"recall", kNumber},
                         {"F1", kNumber},
                         {"support", kNumber}});
  for (const LabelScores& scores : evaluation.labels) {
    labels.add({scores.label, percent(scores.precision), percent(scores.recall), percent(scores.f1),
                std::to_string(scores.support)});
  }
  labels.finish();
  console.print("\n");
  print_confusion(console, evaluation);
}

void define(Command& command) {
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

}  // namespace

CommandDefinition eval_command() {
  return {"eval", "Measure how often the classifier is right",
          "Examples:\n"
          "  sang eval --test held-out/\n"
          "  sang eval --test held-out/ --learner nb",
          define};
}

}  // namespace sang::cli
