#include <fmt/format.h>

#include "classify/metrics.h"
#include "engine/queries/pipeline.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/labelling.h"
#include "sang/sang.h"

namespace sang {
namespace {

void predict_all(const Pipeline& pipeline, const std::vector<Unread>& documents,
                 const ClassifyOptions& options,
                 const std::function<void(const Unread&, const Prediction&)>& sink,
                 const Context& context) {
  const auto predict = [&](const Unread& unread, const Document& document, Analyzer& analyzer) {
    Prediction prediction = pipeline.classifier.predict(analyzer.analyze(document), options);
    prediction.id = unread.name;
    return prediction;
  };
  analyze_all<Prediction>(documents, pipeline.analysis, "classifying", predict, sink, context);
}

std::vector<std::string> true_labels(const Unread& document) {
  return labels_of(Labelling(), std::string_view(document.name).substr(document.under));
}

}  // namespace

TrainReport Database::train(const TrainOptions& options, const Context& context) const {
  return train_and_publish(DatabaseFolder::existing(folder_), options, context);
}

void Database::classify(const Input& input, const ClassifyOptions& options,
                        const Sink<Prediction>& sink, const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const std::vector<Unread> documents = list_documents(input, context);
  predict_all(
      current_pipeline(folder, context), documents, options,
      [&](const Unread&, const Prediction& prediction) { sink(prediction); }, context);
}

Evaluation Database::evaluate(const Input& test, const std::optional<TrainOptions>& options,
                              const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  std::vector<Unread> documents = list_documents(test, context);
  const std::size_t unlabeled =
      std::erase_if(documents, [](const Unread& each) { return true_labels(each).empty(); });
  if (documents.empty()) {
    throw Error("no test document has a label. Put each topic's documents in its own subfolder.");
  }
  if (unlabeled > 0)
    context.note(fmt::format("left out {} test documents that have no label.", unlabeled));

  Scorecard scorecard;
  predict_all(
      trial_pipeline(folder, options, context), documents, {.top = 1},
      [&](const Unread& document, const Prediction& prediction) {
        scorecard.add(true_labels(document)[0], prediction.label);
      },
      context);
  return scorecard.evaluation();
}

}  // namespace sang
