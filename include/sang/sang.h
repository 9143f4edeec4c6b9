#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sang/association.h"
#include "sang/check.h"
#include "sang/clusters.h"
#include "sang/columns.h"
#include "sang/context.h"
#include "sang/decision_tree.h"
#include "sang/documents.h"
#include "sang/error.h"
#include "sang/evaluation.h"
#include "sang/labels.h"
#include "sang/options.h"
#include "sang/results.h"
#include "sang/review.h"
#include "sang/trained_model.h"

namespace sang {

class Snapshots;

/// For a server, which must answer at once and cannot trust its clients.
struct DatabaseOptions {
  /// Take targets, `within` and `exclude` as ids only, and never look them up as paths.
  bool ids_only = false;
  /// Classify and search with the last model and index, however old, until `refresh` is called.
  bool answers_from_last = false;
};

/// A folder of indexed documents, and what has been learned from them.
///
/// Each operation opens what it needs and holds no lock afterwards, so any number of threads and
/// processes may use one database. Changes take turns, and wait a few seconds at most. While one is
/// under way, queries answer from before it. The model and the search index stay mapped between
/// queries, and copies of a `Database` share them. Failures throw `Error`.
class Database {
 public:
  explicit Database(std::filesystem::path folder, const DatabaseOptions& options = {});

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// A token that changes whenever an answer may. Empty until something has been indexed.
  [[nodiscard]] std::string revision() const;
  /// Brings the search index, and then the model, up to date. False if a writer kept it from that.
  [[nodiscard]] bool refresh(const Context& context = {}) const;

  /// Stores the documents of `input`, creating the database if need be. Reads only what changed
  /// since the last time. What it reports is on disk.
  [[nodiscard]] IndexReport index(const Input& input, const IndexOptions& options = {},
                                  const Context& context = {}) const;

  /// Makes this database, which must be new, the union of `databases`. It appears whole or not at
  /// all, and answers as one that had indexed all their documents would.
  [[nodiscard]] MergeReport merge(const std::vector<std::filesystem::path>& databases,
                                  std::optional<LabelCase> label_case = {},
                                  const Context& context = {}) const;

  /// Reads everything that is stored, and repairs what can be derived again. Throws
  /// `Error::Kind::system` if the store itself is damaged, and then changes nothing.
  [[nodiscard]] CheckReport check(const Context& context = {}) const;

  /// Deletes documents, never their files, and returns how many. `index` leaves them out from now.
  [[nodiscard]] std::size_t remove(const RemoveOptions& options, const Context& context = {}) const;

  /// Sets or clears labels, which then follow their documents through edits and moves. Of two
  /// changes to one document, the later holds. This and the next two are each one change in the
  /// journal: made whole or not at all, and on disk when it returns.
  [[nodiscard]] LabelReport label(const std::vector<LabelChange>& changes,
                                  const Context& context = {}) const;
  /// Sets the labels in the `id` and `label` columns of a CSV or TSV file, and skips blank ones.
  [[nodiscard]] LabelReport label_from(const std::filesystem::path& table,
                                       const Context& context = {}) const;
  /// Renames a label, or merges it into another. It holds for documents that are indexed later.
  [[nodiscard]] LabelReport rename_label(const std::string& from, const std::string& to,
                                         const Context& context = {}) const;
  /// Reverses the last change in the journal, and takes it out.
  [[nodiscard]] LabelReport undo_label(const Context& context = {}) const;

  /// Learns from the labeled documents. `options` also serve later, automatic training.
  [[nodiscard]] TrainReport train(const TrainOptions& options = {},
                                  const Context& context = {}) const;

  /// Gives a prediction for every document of `input`. Trains first if the model is out of date.
  void classify(const Input& input, const ClassifyOptions& options, const Sink<Prediction>& sink,
                const Context& context = {}) const;

  /// Measures how often the classifier is right, and changes nothing in the database. Whatever is
  /// learned is learned again for each fold, from the documents outside it.
  [[nodiscard]] Evaluation evaluate(const EvaluateOptions& options = {},
                                    const Context& context = {}) const;

  /// Evaluates each of `learners()` on the same documents.
  [[nodiscard]] std::vector<Evaluation> compare_learners(const EvaluateOptions& options = {},
                                                         const Context& context = {}) const;

  /// Finds the exact nearest documents to each query. A stored document is not its own neighbour.
  void similar(const Input& input, const SimilarOptions& options, const Sink<Matches>& sink,
               const Context& context = {}) const;

  /// Groups the documents by the vectors of `similar`, and remembers the groups for the next call.
  [[nodiscard]] Clustering cluster(const ClusterOptions& options = {},
                                   const Context& context = {}) const;
  /// Labels the documents of some clusters of the last `cluster`, except those with a label of
  /// their own. It is one change in the journal. `evaluate` never scores such labels.
  [[nodiscard]] LabelReport label_clusters(const std::vector<std::size_t>& numbers,
                                           const std::vector<std::string>& labels,
                                           const Context& context = {}) const;

  /// The model that `classify` would use, to keep. Trains first if it is out of date.
  [[nodiscard]] TrainedModel model(const Context& context = {}) const;

  /// Writes that model for `TrainedModel::load`, with no document's text, id or path. Returns it.
  [[nodiscard]] TrainedModel export_model(const std::filesystem::path& file,
                                          const ExportModelOptions& options = {},
                                          const Context& context = {}) const;

  /// Writes the documents in use as JSON Lines that `index` reads. Returns how many there are.
  [[nodiscard]] std::size_t export_documents(const std::filesystem::path& file,
                                             const Context& context = {}) const;

  /// Writes the vectors that `similar` uses, in the format that the name's extension says.
  /// Returns how many there are.
  [[nodiscard]] std::size_t export_vectors(const std::filesystem::path& file,
                                           const VectorOptions& options = {},
                                           const Context& context = {}) const;

  /// The model, which must be the `tree` learner's. Its rules take a pass over the documents.
  [[nodiscard]] DecisionTree tree(bool with_rules = false, const Context& context = {}) const;
  /// Grows one with the `tree` learner and these options, and leaves the model as it is.
  [[nodiscard]] DecisionTree grow_tree(TrainOptions options, const Context& context = {}) const;
  /// Writes the model's tree as `format_tree` gives it, and returns it.
  [[nodiscard]] DecisionTree export_tree(const std::filesystem::path& file, TreeFormat format,
                                         const Context& context = {}) const;

  /// The association rules among the values, words and labels of the documents in use, surest
  /// first. Thresholds that would give over a million are refused.
  [[nodiscard]] std::vector<AssociationRule> rules(const AssociationOptions& options = {},
                                                   const Context& context = {}) const;

  /// Shows what is read from `input`: with this database's settings if it exists.
  void text(const Input& input, const AnalysisOptions& options, const Sink<Text>& sink,
            const Context& context = {}) const;

  /// The same, but quicker: it leaves `Text::terms` and `Text::language` empty.
  void text_without_terms(const Input& input, const AnalysisOptions& options,
                          const Sink<Text>& sink, const Context& context = {}) const;

  /// Writes each document's text to a `.txt` file under `folder`. Returns how many there are.
  [[nodiscard]] std::size_t export_text(const Input& input, const AnalysisOptions& options,
                                        const std::filesystem::path& folder,
                                        const Context& context = {}) const;

  [[nodiscard]] Info info(const Context& context = {}) const;

  /// Some of the documents in use, and how many have each label.
  [[nodiscard]] DocumentList list(const ListOptions& options = {},
                                  const Context& context = {}) const;
  [[nodiscard]] StoredDocument document(const std::string& id, const Context& context = {}) const;

  /// Finds what a person should look at, most pressing first within each kind. Changes nothing.
  [[nodiscard]] std::vector<Finding> review(const ReviewOptions& options,
                                            const Context& context = {}) const;

  /// The columns of the tables that have been indexed. None, if there is only text.
  [[nodiscard]] std::vector<ColumnSummary> columns(const Context& context = {}) const;
  /// The columns, and the `terms` best terms, by how much they tell about the label. Best first.
  [[nodiscard]] std::vector<RankedColumn> rank(RankBy measure, std::size_t terms,
                                               const Context& context = {}) const;

  /// What the model looks for: of the terms that a label's documents share, the `count` that weigh
  /// most for it, and against it.
  [[nodiscard]] Explanation label_terms(const std::string& label, std::size_t count,
                                        const Context& context = {}) const;

 private:
  std::filesystem::path folder_;
  bool ids_only_;
  std::shared_ptr<Snapshots> snapshots_;
};

/// The learners that `TrainOptions::learner` can name. The first is the default.
[[nodiscard]] std::vector<LearnerInfo> learners();

[[nodiscard]] std::string_view version();

}  // namespace sang
