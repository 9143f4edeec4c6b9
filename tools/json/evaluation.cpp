#include "tools/json/evaluation.h"

namespace sang {
namespace {

using Confusion = std::map<std::string, std::map<std::string, std::size_t>>;

Confusion by_label(const Evaluation& evaluation, bool empty_cells) {
  Confusion confusion;
  for (std::size_t truth = 0; truth < evaluation.labels.size(); ++truth) {
    auto& row = confusion[evaluation.labels[truth].label];
    for (std::size_t predicted = 0; predicted < evaluation.labels.size(); ++predicted) {
      const std::size_t count = evaluation.confusion[truth][predicted];
      if (count > 0 || empty_cells) row[evaluation.labels[predicted].label] = count;
    }
  }
  return confusion;
}

std::vector<Verdict> surest_mistakes(const Evaluation& evaluation, std::size_t most) {
  std::vector<Verdict> mistakes;
  for (const Verdict& verdict : evaluation.verdicts) {
    if (!verdict.is_right() && mistakes.size() < most) mistakes.push_back(verdict);
  }
  return mistakes;
}

}  // namespace

void write_json(std::string& out, const ShownEvaluation& shown) {
  const Evaluation& evaluation = shown.evaluation;
  JsonObject object(out);
  object.add("learner", evaluation.learner)
      .add("method", evaluation.method)
      .add("folds", evaluation.folds)
      .add("documents", evaluation.documents)
      .add("unclassified", evaluation.unclassified)
      .add("accuracy", evaluation.accuracy)
      .add("accuracy_without_unlabeled", evaluation.accuracy_without_unlabeled)
      .add("accuracy_interval", std::vector{evaluation.accuracy_low, evaluation.accuracy_high})
      .add("kappa", evaluation.kappa)
      .add("macro_f1", evaluation.macro_f1)
      .add("micro_f1", evaluation.micro_f1)
      .add("calibration_error", evaluation.calibration_error)
      .add("train_seconds", evaluation.train_seconds)
      .add("classify_seconds", evaluation.classify_seconds)
      .add("notes", evaluation.notes)
      .add("labels", evaluation.labels)
      .add("confusion", by_label(evaluation, shown.empty_cells))
      .add("reliability", evaluation.reliability)
      .add("coverage", evaluation.coverage);
  if (shown.mistakes > 0) object.add("mistakes", surest_mistakes(evaluation, shown.mistakes));
  if (shown.predictions) object.add("predictions", evaluation.verdicts);
}

void write_json(std::string& out, const LabelScores& scores) {
  JsonObject(out)
      .add("label", scores.label)
      .add("precision", scores.precision)
      .add("recall", scores.recall)
      .add("f1", scores.f1)
      .add("support", scores.support);
}

void write_json(std::string& out, const ReliabilityPoint& point) {
  JsonObject(out)
      .add("probability", point.probability)
      .add("accuracy", point.accuracy)
      .add("documents", point.documents);
}

void write_json(std::string& out, const CoveragePoint& point) {
  JsonObject(out)
      .add("min_probability", point.min_probability)
      .add("coverage", point.coverage)
      .add("accuracy", point.accuracy);
}

void write_json(std::string& out, const Verdict& verdict) {
  JsonObject object(out);
  object.add("id", verdict.id)
      .add("title", verdict.title)
      .add("label", verdict.truth())
      .add("true_labels", verdict.true_labels)
      .add("predicted", verdict.predicted)
      .add("probability", verdict.probability)
      .add("fold", verdict.fold);
  if (verdict.assigned) object.add("assigned", *verdict.assigned);
}

}  // namespace sang
