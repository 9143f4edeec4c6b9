#include <fmt/format.h>

#include <utility>

#include "classify/metrics.h"
#include "engine/disk/files.h"
#include "engine/evaluation/plan.h"
#include "engine/evaluation/test_set.h"
#include "engine/queries/document_names.h"
#include "engine/queries/outputs.h"
#include "engine/queries/pipeline.h"
#include "engine/queries/stored_options.h"
#include "engine/sources/list_files.h"
#include "index/data/parallel.h"
#include "sang/sang.h"

namespace sang {
namespace {

void check_report(const std::filesystem::path& file, const std::vector<Unread>& tests) {
  if (file.extension() != ".html" && file.extension() != ".htm")
    throw Error::usage("the report is a web page. End the name " + file.string() + " in .html.");
  refuse_output_in_database(file);
  if (has_vanished(file)) return;
  for (const Unread& test : tests) {
    if (std::error_code error; std::filesystem::equivalent(file, test.name, error))
      throw Error::usage(file.string() + " is one of the test documents. Choose another name.");
  }
}

// One evaluation of some learners, from the options to the report.
class Evaluator {
 public:
  Evaluator(DatabaseFolder folder, const EvaluateOptions& options, const Context& context)
      : folder_(std::move(folder)), options_(options), context_(context), notes_(context) {}

  std::vector<Evaluation> run(const std::vector<TrainOptions>& candidates) && {
    check(options_);
    is_single_ = candidates.size() == 1;
    std::vector<Recipe> recipes(candidates.begin(), candidates.end());
    const std::vector<Unread> tests =
        options_.test ? list_files(*options_.test, context_) : std::vector<Unread>();
    if (options_.report) check_report(options_.report->file, tests);
    const Evidence evidence = Evidence::load(folder_, options_, candidates.front(), context_);
    // Opened now, so that a place that cannot be written is known before the long part.
    std::optional<NewFile> page;
    if (options_.report) page.emplace(options_.report->file);

    if (options_.train && candidates.size() == 1)
      note_fresh_options(*options_.train, last_train_options(folder_), notes_);
    note_giveaways(evidence.corpus.counts, notes_);
    // One learner is also tried on the labeled documents alone.
    const bool compares = is_single_ && evidence.unlabeled.size() > 0;
    if (compares) {
      Recipe alone = recipes.front();
      alone.given.semi = Semi::none;
      recipes.push_back(std::move(alone));
    }
    std::vector<Evaluation> evaluations;
    for (Trial& trial :
         options_.test ? on_test_set(evidence, recipes, tests) : on_partitions(evidence, recipes)) {
      evaluations.push_back(evaluation_of(std::move(trial)));
    }
    if (compares) {
      const double alone = evaluations.back().accuracy;
      evaluations.pop_back();
      evaluations.front().accuracy_without_unlabeled = alone;
      notes_.add(
          fmt::format("accuracy is {1:.1f}% when training may use the {0} unlabeled documents, and "
                      "{2:.1f}% when it may not. They are never scored.",
                      evidence.unlabeled.size(), 100 * evaluations.front().accuracy, 100 * alone));
      evaluations.front().notes = notes_.all();
    }
    if (page) {
      page->write(options_.report->render(evaluations));
      page->publish(/*durable=*/true);
    }
    return evaluations;
  }

 private:
  std::vector<Trial> on_partitions(const Evidence& evidence, const std::vector<Recipe>& recipes) {
    const StoredCorpus& corpus = evidence.corpus;
    const std::vector<Partition> partitions = plan_partitions(evidence, options_, notes_);
    folds_ = partitions.size();
    const DocumentNames names(corpus.record_ids, corpus.sources);
    std::vector<Trial> trials;
    for (const Recipe& recipe : recipes) {
      trials.push_back(
          cross_validate(corpus.counts, evidence.unlabeled, partitions, recipe, context_));
      auto verdict = trials.back().verdicts.begin();
      for (const Partition& partition : partitions) {
        for (const std::uint32_t row : partition.test) {
          const Entry& entry = corpus.entries[row];
          verdict->id = names.of(entry);
          (verdict++)->title = entry.title;
        }
      }
    }
    return trials;
  }

  std::vector<Trial> on_test_set(const Evidence& evidence, const std::vector<Recipe>& recipes,
                                 const std::vector<Unread>& tests) {
    // The database's own model may be ready. Those that are compared are trained, to be timed.

    std::vector<Classifier> classifiers;
    std::vector<double> seconds;
    for (const Recipe& recipe : recipes) {
      const bool is_own_model = is_single_ && classifiers.empty() && !options_.train;
      const bool is_alone = is_single_ && !classifiers.empty();
      const Stopwatch training;
      classifiers.push_back(
          is_own_model ? trial_pipeline(folder_, recipe.given, context_).classifier
                       : Classifier::train(evidence.corpus.counts.joined(evidence.unlabeled),
                                           recipe, is_alone ? silent(context_) : context_));
      seconds.push_back(training.seconds());
    }
    std::vector<Trial> trials = try_on_test_set(tests, classifiers, evidence, notes_, context_);
    for (std::size_t i = 0; i < trials.size(); ++i) trials[i].train_seconds = seconds[i];
    return trials;
  }

  [[nodiscard]] Evaluation evaluation_of(Trial trial) {
    Evaluation evaluation = summarize(std::move(trial.verdicts));
    evaluation.learner = std::move(trial.learner);
    evaluation.method = method_of(options_);
    evaluation.folds = folds_;
    evaluation.train_seconds = trial.train_seconds;
    evaluation.classify_seconds = trial.classify_seconds;
    note_all_unclassified(evaluation, notes_);
    evaluation.notes = notes_.all();
    return evaluation;
  }

  DatabaseFolder folder_;
  const EvaluateOptions& options_;
  const Context& context_;
  Notes notes_;
  std::size_t folds_ = 1;
  bool is_single_ = false;
};

}  // namespace

Evaluation Database::evaluate(const EvaluateOptions& options, const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const TrainOptions train = options.train ? *options.train : last_train_options(folder);
  return std::move(Evaluator(folder, options, context).run({train}).front());
}

std::vector<Evaluation> Database::compare_learners(const EvaluateOptions& options,
                                                   const Context& context) const {
  const TrainOptions shared = options.train.value_or(TrainOptions());
  if (!shared.settings.empty())
    throw Error::usage("each learner has its own settings. Give --set with one --learner.");
  std::vector<TrainOptions> candidates;
  for (const LearnerInfo& learner : learners())
    candidates.emplace_back(shared).learner = learner.name;
  return Evaluator(DatabaseFolder::existing(folder_), options, context).run(candidates);
}

}  // namespace sang
