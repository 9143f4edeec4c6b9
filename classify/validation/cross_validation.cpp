#include "classify/validation/cross_validation.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <ranges>
#include <utility>

#include "index/data/parallel.h"

namespace sang {
namespace {

Trial try_partition(const Dataset& counts, const Dataset& unlabeled, const Partition& partition,
                    const Recipe& recipe, const Context& context) {
  const Stopwatch training;
  const Classifier classifier =
      Classifier::train(counts.subset(partition.train).joined(unlabeled), recipe, context);
  Trial trial{classifier.learner(), std::vector<Verdict>(partition.test.size()),
              training.seconds()};
  std::atomic<double> seconds = 0;
  constexpr std::size_t kRowsInAJob = 64;
  parallel_ranges(context, partition.test.size(), kRowsInAJob,
                  [&](std::size_t begin, std::size_t end, unsigned) {
                    const Stopwatch classifying;
                    for (std::size_t i = begin; i < end; ++i) {
                      const std::uint32_t row = partition.test[i];
                      trial.verdicts[i] = verdict_of(classifier.predict(counts, row, {.top = 1}));
                      for (const std::uint32_t label : counts.labels[row])
                        trial.verdicts[i].true_labels.push_back(counts.label_names[label]);
                    }
                    seconds += classifying.seconds();
                  });
  trial.classify_seconds = seconds;
  return trial;
}

// A thread for each fold wastes less time than all threads on one, but holds more in memory.
bool fits_side_by_side(const Dataset& counts, std::size_t folds, const Context& context) {
  constexpr std::size_t kMostValuesAtOnce = std::size_t{1} << 27;  // A gibibyte of vectors.
  std::size_t values = 0;
  for (const SparseRow& row : counts.rows) values += row.size();
  const std::size_t workers = worker_count(context);
  return workers <= folds && values * workers <= kMostValuesAtOnce;
}

}  // namespace

Verdict verdict_of(Prediction prediction) {
  return {.predicted = std::move(prediction.label),
          .probability = prediction.probability,
          .assigned = std::move(prediction.assigned)};
}

Trial cross_validate(const Dataset& counts, const Dataset& unlabeled,
                     std::span<const Partition> partitions, const Recipe& recipe,
                     const Context& context) {
  std::vector<Trial> parts(partitions.size());
  std::mutex reporting;
  std::size_t done = 0;
  const auto run = [&](std::size_t fold, const Context& workers) {
    parts[fold] = try_partition(counts, unlabeled, partitions[fold], recipe, workers);
    const std::scoped_lock lock(reporting);
    context.progress("evaluating", ++done, parts.size());
  };
  context.progress("evaluating", 0, parts.size());
  if (fits_side_by_side(counts.joined(unlabeled), parts.size(), context)) {
    parallel_for(context, parts.size(),
                 [&](std::size_t fold, unsigned) { run(fold, serial(context)); });
  } else {
    for (std::size_t fold = 0; fold < parts.size(); ++fold)
      run(fold, {.threads = context.threads, .cancel = context.cancel});
  }

  Trial trial{recipe.learner->info.name};
  for (std::size_t fold = 0; fold < parts.size(); ++fold) {
    for (Verdict& verdict : parts[fold].verdicts) verdict.fold = fold;
    trial.verdicts.append_range(std::views::as_rvalue(parts[fold].verdicts));
    trial.train_seconds += parts[fold].train_seconds / parts.size();
    trial.classify_seconds += parts[fold].classify_seconds;
  }
  return trial;
}

}  // namespace sang
