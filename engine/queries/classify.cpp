#include "engine/queries/classify.h"

#include "engine/queries/snapshots.h"
#include "engine/queries/written_forms.h"
#include "engine/sources/analyzing.h"
#include "sang/sang.h"

namespace sang {

void predict_all(const Pipeline& pipeline, const std::vector<Unread>& files,
                 const ClassifyOptions& options,
                 const std::function<void(const Item&, const Prediction&)>& sink, bool wants_labels,
                 const Context& context) {
  const auto predict = [&](const Item& item, const Document& document, Analyzer& analyzer) {
    Prediction prediction = pipeline.classifier.predict(analyzer.analyze(document), options);
    prediction.id = item.id();
    if (item.is_member && item.member.is_record) prediction.line = item.member.line;
    if (prediction.explanation) spell_as_written(*prediction.explanation, document, analyzer);
    return prediction;
  };
  const std::vector<Heading> headings = pipeline.classifier.headings();
  analyze_all<Prediction>(files, *pipeline.analyzers, "classifying", predict, sink, context,
                          wants_labels, &headings);
}

TrainReport Database::train(const TrainOptions& options, const Context& context) const {
  return train_and_publish(DatabaseFolder::existing(folder_), options, context);
}

void Database::classify(const Input& input, const ClassifyOptions& options,
                        const Sink<Prediction>& sink, const Context& context) const {
  const std::vector<Unread> files = list_files(input, context);
  predict_all(
      *snapshots_->pipeline(snapshots_->usual_age(), context), files, options,
      [&](const Item&, const Prediction& prediction) { sink(prediction); }, /*wants_labels=*/false,
      context);
}

}  // namespace sang
