#include <fmt/format.h>

#include <algorithm>

#include "classify/metrics.h"
#include "engine/queries/pipeline.h"
#include "engine/sources/analyzing.h"
#include "ingest/unicode.h"
#include "sang/sang.h"

namespace sang {
namespace {

// The model's spelling of `label`, if it has one that differs only in letter case.
std::string as_known(const std::string& label, const std::vector<std::string>& known) {
  if (std::ranges::binary_search(known, label)) return label;
  const auto found = std::ranges::find(known, folded(label), folded);
  return found == known.end() ? label : *found;
}

}  // namespace

Evaluation Database::evaluate(const Input& test, const std::optional<TrainOptions>& options,
                              const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const std::vector<Unread> files = list_files(test, context);
  const Pipeline pipeline = trial_pipeline(folder, options, context);
  Scorecard scorecard;
  std::size_t unlabeled = 0;
  const auto score = [&](const Item& item, const Prediction& prediction) {
    std::vector<std::string> truths = item.labels({}, item.file.path_below());
    for (std::string& truth : truths) truth = as_known(truth, pipeline.classifier.labels());
    if (truths.empty()) {
      ++unlabeled;
    } else {
      // Any of a record's labels is a right answer.
      const auto hit = std::ranges::find(truths, prediction.label);
      scorecard.add(hit == truths.end() ? truths[0] : *hit, prediction.label);
    }
  };
  const auto predict = [&](const Item&, const Document& document, Analyzer& analyzer) {
    return pipeline.classifier.predict(analyzer.analyze(document), {.top = 1});
  };
  analyze_all<Prediction>(files, pipeline.analysis, "classifying", predict, score, context,
                          /*wants_labels=*/true);

  Evaluation evaluation = scorecard.evaluation();
  if (evaluation.documents == 0) {
    throw Error(
        "no test document has a label. Put each topic's documents in its own subfolder, or give "
        "--label-field.");
  }
  std::vector<std::string> unknown;
  std::size_t with_unknown = 0;
  for (const LabelScores& scores : evaluation.labels) {
    if (std::ranges::binary_search(pipeline.classifier.labels(), scores.label)) continue;
    if (constexpr std::size_t kMostNamed = 5; unknown.size() < kMostNamed)
      unknown.push_back(scores.label);
    with_unknown += scores.support;
  }
  if (with_unknown == evaluation.documents) {
    throw Error(fmt::format(
        "the model knows none of the test labels ({}). Give --test the folder that holds a "
        "folder for each label.",
        fmt::join(unknown, ", ")));
  }
  if (with_unknown > 0) {
    context.note(fmt::format(
        "{} test documents have labels that the model never saw ({}), and count as wrong.",
        with_unknown, fmt::join(unknown, ", ")));
  }
  if (unlabeled > 0)
    context.note(fmt::format("left out {} test documents that have no label.", unlabeled));
  return evaluation;
}

}  // namespace sang
