#include <fmt/format.h>

#include "classify/validation/cross_validation.h"
#include "engine/queries/pipeline.h"
#include "engine/shards/sample.h"
#include "engine/shards/sharded_rows.h"
#include "index/data/parallel.h"
#include "index/store/store.h"

namespace sang::shards {
namespace {

void check(const TrainOptions& options) {
  const Recipe recipe(options);
  if (recipe.learner->prepare_for_rows == nullptr) {
    std::vector<std::string> names;
    for (const Learner& learner : registry()) {
      if (learner.prepare_for_rows != nullptr) names.push_back(learner.info.name);
    }
    throw Error::usage(
        fmt::format("the learner {} needs all the documents on one machine. These do not: {}.",
                    recipe.learner->info.name, fmt::join(names, ", ")));
  }
  if (options.select || recipe.semi.method != Semi::none) {
    throw Error::usage(fmt::format("{} needs all the documents on one machine. Leave it out.",
                                   options.select ? "select" : "semi"));
  }
}

}  // namespace

TrainedModel train(Executors& executors, Parts documents, const Packer& packer,
                   const TrainOptions& options, const Layout& layout, TrainReport& report,
                   const Context& context) {
  const Stopwatch stopwatch;
  check(options);
  const Driver driver(executors);
  const Census census = Census::of(driver, driver.kept(documents), true, context);
  if (census.labels.size() < 2) {
    throw Error(fmt::format(
        "the training documents have {}; a classifier needs two.",
        census.labels.empty() ? "no labels" : "one label (" + census.labels.begin()->first + ")"));
  }
  const ShardedCorpus corpus(driver, documents, census, true, Recipe(options).vectors.pairs,
                             layout);
  auto [recipe, trust, found] = rehearse(corpus, census, options, layout, context);

  const Vocabulary vocabulary = Vocabulary::fit(corpus, recipe.vectors, recipe.character_grams);
  if (vocabulary.hashes.empty()) throw no_words();
  const FitRows fit =
      recipe.learner->prepare_for_rows(Settings(recipe.learner->info, recipe.settings));
  // Executors are called from this thread only.
  Scorer scorer(vocabulary.vectorizer(corpus.diacritics()),
                fit(ShardedRows(corpus, census, vocabulary), serial(context)));

  report = std::move(found);
  report.features = vocabulary.hashes.size();
  report.seconds = stopwatch.seconds();
  return TrainedModel(std::make_shared<const Pipeline>(Pipeline{
      .analysis = decode_analysis(packer.to_bytes()),
      .classifier =
          Classifier(report.learner, census.label_names(), std::move(scorer), std::move(trust))}));
}

}  // namespace sang::shards
