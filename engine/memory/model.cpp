#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "classify/validation/cross_validation.h"
#include "engine/memory/texts.h"
#include "engine/queries/pipeline.h"
#include "engine/sources/analyzing.h"

namespace sang {

TrainedModel TrainedModel::fit(Texts texts, std::vector<std::vector<std::string>> labels,
                               const TrainOptions& options, const AnalysisOptions& reading,
                               const Context& context, TrainReport* report) {
  const Stopwatch stopwatch;
  if (texts.size() != labels.size()) {
    throw Error::usage(fmt::format("there are {} texts and {} labels. Give one for each.",
                                   texts.size(), labels.size()));
  }
  if (!options.views.empty() && options.views != "random" && options.views != "body,title")
    throw Error::usage("the views of texts in memory are body,title or random.");
  const Recipe recipe(options);
  const Analysis analysis = overruled({}, reading);
  const auto analyzers = std::make_shared<AnalyzerPool>(analysis);

  // As in a database, where they would not be loaded, and so not teach diacritics either.
  std::vector<std::string_view> used;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::ranges::sort(labels[i]);
    labels[i].erase(std::ranges::unique(labels[i]).begin(), labels[i].end());
    if (options.semi != Semi::none || !labels[i].empty()) used.push_back(texts[i]);
  }
  if (options.semi == Semi::none) std::erase(labels, std::vector<std::string>());

  const Corpus corpus =
      gather_texts(used, std::move(labels), *analyzers, recipe.vectors.pairs, context);
  Classifier classifier = Classifier::train(corpus.counts, recipe, context, report);
  if (report != nullptr) report->seconds = stopwatch.seconds();
  return TrainedModel(
      std::make_shared<const Pipeline>(Pipeline{"", analysis, std::move(classifier), analyzers}));
}

Probabilities TrainedModel::probabilities(Texts texts, const Context& context) const {
  const Classifier& classifier = pipeline_->classifier;
  if (!classifier.headings().empty())
    throw Error::usage("this model is of a table's rows. Classify a CSV or ARFF file with it.");
  const std::size_t width = labels().size();
  Probabilities found{std::vector<double>(texts.size() * width),
                      std::vector<std::uint32_t>(texts.size()),
                      std::vector<std::uint8_t>(allows_several() ? texts.size() * width : 0)};
  const auto judge = [&](std::size_t row, const HashVector& terms) {
    const std::span own(&found.values[row * width], width);
    found.best[row] = classifier.probabilities(terms, own);
    for (std::size_t label = 0; label < width && !found.assigned.empty(); ++label)
      found.assigned[row * width + label] = classifier.assigns(label, own[label], found.best[row]);
  };
  analyze_texts(texts, *pipeline_->analyzers, judge, context);
  return found;
}

}  // namespace sang
