#include "engine/queries/pipeline.h"

#include <fmt/format.h>

#include <chrono>

#include "engine/queries/stored_corpus.h"
#include "engine/queries/stored_options.h"

namespace sang {
namespace {

void require_two_labels(const DatabaseFolder& folder, const StoredCorpus& corpus) {
  const std::vector<std::string>& labels = corpus.counts.label_names;
  if (labels.size() >= 2) return;
  if (corpus.in_use == 0) {
    throw Error(
        folder.path().string() +
        " has no documents. Add some with `sang index FOLDER`; --restore takes back removed ones.");
  }
  throw Error(fmt::format(
      "{} has {}; a classifier needs two. Put each topic in its own subfolder, and index the "
      "folder that holds them with --label-depth 1. Or label some documents: `sang review` "
      "suggests which.",
      folder.path().string(), labels.empty() ? "no labels" : "one label (" + labels[0] + ")"));
}

Pipeline train(const DatabaseFolder& folder, Descriptor lock, const Recipe& recipe,
               TrainReport& report, const Context& context) {
  const StoredCorpus corpus = StoredCorpus::load(folder, std::move(lock),
                                                 {.unlabeled = recipe.given.semi != Semi::none,
                                                  .pairs = recipe.vectors.pairs,
                                                  .views = recipe.given.views},
                                                 context);
  require_two_labels(folder, corpus);
  return {corpus.revision, corpus.analysis,
          Classifier::train(corpus.counts, recipe, context, &report)};
}

Derivation<Pipeline> derivation_for(const DatabaseFolder& folder, const std::string& options,
                                    bool publish, const Context& context) {
  const auto build = [&folder, &context, options, publish](Descriptor lock) {
    TrainReport report;
    if (publish && options != encode(TrainOptions())) {
      context.note(
          "training with the options of the last `sang train`. Run that again to change them.");
    }
    Pipeline pipeline =
        train(folder, std::move(lock), Recipe(decode_train_options(options)), report, context);
    context.note(fmt::format("trained {} on {} documents with {} labels.", report.learner,
                             report.documents, report.labels));
    return pipeline;
  };
  return {kModelFile, options, build, publish};
}

}  // namespace

Pipeline Pipeline::load(SnapshotFile& file) {
  Analysis analysis = decode_analysis(file.contents.text());
  analysis.second_view = file.contents.text();
  return {file.revision, std::move(analysis), Classifier::load(file.contents)};
}

void Pipeline::save(ArchiveWriter& archive) const {
  archive.text(encode(analysis));
  archive.text(analysis.second_view);
  classifier.save(archive);
}

TrainReport train_and_publish(const DatabaseFolder& folder, const TrainOptions& options,
                              const Context& context) {
  const auto start = std::chrono::steady_clock::now();
  const Recipe recipe(options);
  TrainReport report;
  const Pipeline pipeline =
      train(folder, folder.lock(DatabaseFolder::Lock::shared, context), recipe, report, context);
  // In this order, so that no other process takes the new model for one of the wrong options.
  remember_train_options(folder, options);
  publish(pipeline, folder, kModelFile, encode(options));
  report.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return report;
}

Derivation<Pipeline> Pipeline::derivation(const DatabaseFolder& folder, const Context& context) {
  return derivation_for(folder, encode(last_train_options(folder)), /*publish=*/true, context);
}

Pipeline trial_pipeline(const DatabaseFolder& folder, const TrainOptions& options,
                        const Context& context) {
  return up_to_date(folder, derivation_for(folder, encode(options), /*publish=*/false, context),
                    context);
}

}  // namespace sang
