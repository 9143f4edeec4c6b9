#include <fmt/format.h>

#include "tools/cli/commands.h"
#include "tools/cli/table.h"

namespace sang::cli {
namespace {

constexpr Table::Kind kNumber = Table::Kind::number;

std::string percent(double share) { return fixed(100 * share, 1) + "%"; }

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

}  // namespace

void train(Session& session, const TrainOptions& options) {
  const TrainReport report = session.database.train(options, session.context);
  if (session.console.wants_json()) return session.console.print_json(report);
  Table table(session.console, {{"learner"},
                                {"documents", kNumber},
                                {"labels", kNumber},
                                {"features", kNumber},
                                {"seconds", kNumber}});
  table.add({report.learner, std::to_string(report.documents), std::to_string(report.labels),
             std::to_string(report.features), fixed(report.seconds, 2)});
  table.finish();
}

void classify(Session& session, const Input& input, const ClassifyOptions& options) {
  Console& console = session.console;
  Table table(console, {{"id", Table::Kind::path},
                        {"label"},
                        {"probability", kNumber},
                        {"others", Table::Kind::prose}});
  const auto print = [&](const Prediction& prediction) {
    if (console.wants_json()) return console.print_json(prediction);
    std::string others;
    for (const auto& [label, probability] : prediction.labels) {
      if (label != prediction.label)
        others.append(others.empty() ? "" : ", ").append(label + " " + fixed(probability, 3));
    }
    table.add({prediction.id, prediction.label.value_or(console.is_terminal() ? "(none)" : ""),
               prediction.label ? fixed(prediction.probability, 3) : "", others});
  };
  session.database.classify(input, options, print, session.context);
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

}  // namespace sang::cli
