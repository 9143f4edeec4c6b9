#include "sang/trained_model.h"

#include <utility>

#include "engine/disk/formats.h"
#include "engine/disk/terms_stamp.h"
#include "engine/export/destination.h"
#include "engine/export/sorted_copies.h"
#include "engine/queries/classify.h"
#include "engine/queries/outputs.h"
#include "engine/queries/snapshots.h"
#include "engine/sources/list_files.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::shared_ptr<const Pipeline> pipeline_in(ArchiveReader archive) {
  check_terms_stamp(archive);
  SnapshotFile file{.contents = std::move(archive)};
  return std::make_shared<const Pipeline>(Pipeline::load(file));
}

}  // namespace

TrainedModel::TrainedModel(std::shared_ptr<const Pipeline> pipeline)
    : pipeline_(std::move(pipeline)) {}

TrainedModel TrainedModel::load(const std::filesystem::path& file) {
  try {
    return TrainedModel(pipeline_in(read_sealed(kModelFormat, file)));
  } catch (const Error& error) {
    throw Error("cannot use the model " + file.string() + ": " + error.what());
  }
}

void TrainedModel::save(const std::filesystem::path& file,
                        const ExportModelOptions& options) const {
  if (find_learner(learner()).keeps_documents && !options.include_documents) {
    throw Error::usage(
        "a " + learner() +
        " model holds the vector of every training document, from which its words or values "
        "can be guessed. Give --include-documents, or train another learner.");
  }
  refuse_output_in_database(file);
  NewFile output(file);
  output.write(to_bytes());
  output.publish(/*durable=*/true);
}

TrainedModel TrainedModel::from_bytes(std::string_view bytes) {
  return TrainedModel(pipeline_in(unseal(kModelFormat, bytes)));
}

std::string TrainedModel::to_bytes() const {
  return seal(kModelFormat, [&](ArchiveWriter& archive) {
    save_terms_stamp(archive, pipeline_->analysis);
    pipeline_->save(archive);
  });
}

bool TrainedModel::allows_several() const { return pipeline_->classifier.allows_several(); }

const std::string& TrainedModel::learner() const { return pipeline_->classifier.learner(); }

const std::vector<std::string>& TrainedModel::labels() const {
  return pipeline_->classifier.labels();
}

void TrainedModel::classify(const Input& input, const ClassifyOptions& options,
                            const Sink<Prediction>& sink, const Context& context) const {
  predict_all(
      *pipeline_, list_files(input, context), options,
      [&](const Item&, const Prediction& prediction) { sink(prediction); }, /*wants_labels=*/false,
      context);
}

void TrainedModel::classify_and_copy(const Input& input, const ClassifyOptions& options,
                                     const std::filesystem::path& folder,
                                     const Sink<Prediction>& sink, const Context& context) const {
  SortedCopies copies(folder, labels());
  const auto copy = [&](const Item& item, const Prediction& prediction) {
    copies.add(item, prediction);
    sink(prediction);
  };
  std::vector<Unread> files = list_files(input, context);
  pass_over_output(folder, input, files, context);
  predict_all(*pipeline_, files, options, copy, /*wants_labels=*/false, context);
  context.note(copies.summary());
}

TrainedModel Database::model(const Context& context) const {
  return TrainedModel(snapshots_->pipeline(snapshots_->usual_age(), context));
}

TrainedModel Database::export_model(const std::filesystem::path& file,
                                    const ExportModelOptions& options,
                                    const Context& context) const {
  check_destination(file, DatabaseFolder::existing(folder_), context);
  TrainedModel current(snapshots_->pipeline(Snapshots::Age::current, context));
  current.save(file, options);
  return current;
}

}  // namespace sang
