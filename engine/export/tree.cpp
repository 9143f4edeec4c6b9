#include "classify/trees/tree_model.h"
#include "engine/export/destination.h"
#include "engine/queries/snapshots.h"
#include "engine/queries/stored_corpus.h"
#include "sang/sang.h"

namespace sang {
namespace {

// A model does not hold the rows that it learned from, so they are read again.
Dataset training_vectors(const DatabaseFolder& folder, const Pipeline& pipeline,
                         const Context& context) {
  const StoredCorpus corpus =
      StoredCorpus::load(folder, folder.lock(DatabaseFolder::Lock::shared, context),
                         {.unlabeled = false, .pairs = true}, context);
  if (corpus.revision != pipeline.revision)
    throw Error(folder.path().string() + " changed while its tree was read. Run this again.");
  const Dataset counts = corpus.counts.without_unused_labels();
  std::vector<std::uint64_t> offsets{0};
  RowBuffer all;
  RowBuffer vector;
  for (const SparseRow& row : counts.rows) {
    pipeline.classifier.scorer().vectorizer().vectorize(counts.terms->hash_vector(row), vector);
    all.columns.append_range(vector.columns);
    all.values.append_range(vector.values);
    offsets.push_back(all.columns.size());
  }
  return counts.with_rows({std::move(offsets), std::move(all.columns), std::move(all.values),
                           pipeline.classifier.feature_count()});
}

const trees::TreeModel& tree_of(const Pipeline& pipeline) {
  const auto* model = dynamic_cast<const trees::TreeModel*>(&pipeline.classifier.scorer().model());
  if (model == nullptr) {
    throw Error::usage("the model is " + pipeline.classifier.learner() +
                       ", which has no tree. Grow one with `sang train --learner tree`.");
  }
  return *model;
}

}  // namespace

DecisionTree Database::tree(bool with_rules, const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const auto trained = snapshots_->pipeline(Snapshots::Age::current, context);
  const Pipeline& pipeline = *trained;
  const trees::TreeModel& model = tree_of(pipeline);
  DecisionTree tree = model.describe(pipeline.classifier.labels());
  if (with_rules) tree.rules = model.rules(training_vectors(folder, pipeline, context), context);
  return tree;
}

DecisionTree Database::grow_tree(TrainOptions options, const Context& context) const {
  if (options.learner.empty()) options.learner = "tree";
  const Pipeline pipeline = trial_pipeline(DatabaseFolder::existing(folder_), options, context);
  return tree_of(pipeline).describe(pipeline.classifier.labels());
}

DecisionTree Database::export_tree(const std::filesystem::path& file, TreeFormat format,
                                   const Context& context) const {
  check_destination(file, DatabaseFolder::existing(folder_), context);
  DecisionTree found = tree(format == TreeFormat::rules, context);
  NewFile output(file);
  output.write(format_tree(found, format));
  output.publish(/*durable=*/true);
  return found;
}

}  // namespace sang
