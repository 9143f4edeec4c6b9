#include <fmt/format.h>

#include <charconv>

#include "tools/json/evaluation.h"
#include "tools/options/groups.h"
#include "tools/output/printing.h"
#include "tools/web/report.h"

namespace sang::tools {
namespace {

// Which documents to list.
struct Listing {
  bool mistakes = false;
  bool predictions = false;
};

std::string interval(const Evaluation& evaluation) {
  return fixed(100 * evaluation.accuracy_low, 1) + "-" + percent(evaluation.accuracy_high);
}

void print_summary(Console& console, const Evaluation& evaluation) {
  Table table(console, {{"learner"}, {evaluation.learner, kNumber}});
  if (evaluation.folds > 1) table.add({"folds", std::to_string(evaluation.folds)});
  table.add({"documents", std::to_string(evaluation.documents)});
  table.add({"unclassified", std::to_string(evaluation.unclassified)});
  table.add({"accuracy", percent(evaluation.accuracy)});
  table.add({"95% interval", interval(evaluation)});
  table.add({"macro F1", percent(evaluation.macro_f1)});
  table.add({"micro F1", percent(evaluation.micro_f1)});
  table.add({"kappa", fixed(evaluation.kappa, 3)});
  table.add({"calibration error", fixed(evaluation.calibration_error, 3)});
  table.finish();
}

void print_comparison(Console& console, const std::vector<Evaluation>& evaluations) {
  Table table(console, {{"learner"},
                        {"accuracy", kNumber},
                        {"95% interval", kNumber},
                        {"macro F1", kNumber},
                        {"calib. error", kNumber},
                        {"train s", kNumber},
                        {"classify s", kNumber}});
  for (const Evaluation& each : evaluations) {
    table.add({each.learner, percent(each.accuracy), interval(each), percent(each.macro_f1),
               fixed(each.calibration_error, 3), fixed(each.train_seconds, 2),
               fixed(each.classify_seconds, 2)});
  }
  table.finish();
}

void print_label_scores(Console& console, const Evaluation& evaluation) {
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
}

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

void print_verdicts(Console& console, const Evaluation& evaluation, bool only_mistakes) {
  Table table(console, {{"id", Table::Kind::path},
                        {"label"},
                        {"predicted"},
                        {"probability", kNumber},
                        {"title", Table::Kind::prose}});
  for (const Verdict& verdict : evaluation.verdicts) {
    if (only_mistakes && verdict.is_right()) continue;
    table.add({verdict.id, fmt::format("{}", fmt::join(verdict.true_labels, ", ")),
               verdict.predicted.value_or(""), fixed(verdict.probability, 3), verdict.title});
  }
  table.finish();
}

void print_one(Console& console, const Evaluation& evaluation, Listing listing) {
  if (listing.mistakes || listing.predictions) {
    console.note("accuracy is " + percent(evaluation.accuracy) + " on " +
                 counted(evaluation.documents, "document") + ".");
    return print_verdicts(console, evaluation, !listing.predictions);
  }
  print_summary(console, evaluation);
  console.print("\n");
  print_label_scores(console, evaluation);
  console.print("\n");
  print_confusion(console, evaluation);
}

void eval(Session& session, const EvaluateOptions& options, Listing listing) {
  Console& console = session.console;
  const bool compares = options.train && options.train->learner == "all";
  if (compares && (listing.mistakes || listing.predictions) && !console.wants_json())
    throw Error::usage("a table lists the documents of one learner. Name one, or add --json.");
  std::vector<Evaluation> evaluations;
  if (compares) {
    evaluations = session.database.compare_learners(options, session.context);
  } else {
    evaluations.push_back(session.database.evaluate(options, session.context));
  }
  if (options.report) console.note("wrote " + options.report->file.string() + ".");

  if (!console.wants_json())
    return compares ? print_comparison(console, evaluations)
                    : print_one(console, evaluations[0], listing);
  for (const Evaluation& each : evaluations) {
    console.print_json(
        ShownEvaluation{each, listing.mistakes ? each.documents : 0, listing.predictions});
  }
}

double parse_percent(std::string_view text) {
  if (text.ends_with('%')) text.remove_suffix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end())
    throw Error::usage("give the percentage to train on, such as 80.");
  return value;
}

void define_eval(Command& command) {
  auto& options = command.value<EvaluateOptions>();
  auto& test = command.value<Input>();
  auto& listing = command.value<Listing>();
  command.count("--folds", "Test on each of N parts, having trained on the rest (the default: 10)",
                2, [&](std::size_t folds) { options.folds = folds; });
  command
      .option("--test", "SOURCE", "Labeled documents to test on, in a folder for each label",
              [&](Value path) { test.paths.emplace_back(path); })
      .is_repeated = true;
  command.option("--split", "PERCENT", "Train on this much of each label, and test on the rest",
                 [&](Value text) { options.split = parse_percent(text); });
  command.flag("--on-train", "Test on the training documents, which flatters", options.on_train);
  command.choice("--group", {"host", "folder"},
                 "Keep a site in one fold: by its URLs, or as in LABEL/SITE/page.html",
                 [&](std::size_t chosen) { options.group = static_cast<Grouping>(chosen); });
  command.flag("--mistakes", "List the errors, surest first", listing.mistakes);
  command.flag("--predictions", "List every document that was tested", listing.predictions);
  command.option("--report", "FILE.html", "Write a page with the figures, heat map and curves",
                 [&](Value file) { options.report = {file, web::report_page}; });
  reading_options(command, test);
  const auto& train = train_options(command);
  command.action([&](Session& session) {
    if (!test.paths.empty()) options.test = test;
    options.train = train;
    eval(session, options, listing);
  });
}

}  // namespace

CommandDefinition eval_command() {
  return {"eval", "Measure how often the classifier is right",
          "Examples:\n"
          "  sang eval\n"
          "  sang eval --test held-out/ --mistakes\n"
          "  sang eval --group host --report report.html\n"
          "  sang eval --learner all --folds 5",
          define_eval};
}

}  // namespace sang::tools
