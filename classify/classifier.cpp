#include "classify/classifier.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace sang {
namespace {

std::vector<double> softmax(std::span<const float> scores) {
  const float highest = std::ranges::max(scores);
  std::vector<double> shares(scores.size());
  double total = 0;
  for (std::size_t i = 0; i < scores.size(); ++i)
    total += shares[i] = std::exp(scores[i] - highest);
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace

Recipe::Recipe(const TrainOptions& options)
    : learner(find_learner(options.learner)),
      vectors(learner.vectors.overruled_by(options.vectors)),
      fit(learner.prepare(Settings(learner.info, options.settings))) {}

Classifier::Classifier(std::string learner, std::vector<std::string> labels, Vectorizer vectorizer,
                       std::shared_ptr<const Model> model)
    : learner_(std::move(learner)),
      labels_(std::move(labels)),
      vectorizer_(std::move(vectorizer)),
      model_(std::move(model)) {}

Classifier Classifier::train(const Dataset& counts, const Recipe& recipe, const Context& context) {
  context.progress("weighing terms", 0, 0);
  const Features features = Features::fit(counts, recipe.vectors, context);
  if (features.columns.empty()) {
    throw Error(
        "the labeled documents have no words, or only stopwords. `sang text` shows what is read.");
  }
  const Dataset vectors = counts.with_rows(features.transform(counts, context));
  if (features.columns.size() < counts.label_names.size()) {
    context.note(
        "there are fewer terms than labels, so the model can tell little. Are the thresholds too "
        "strict?");
  }
  context.progress("training", 0, 0);
  return {recipe.learner.info.name, counts.label_names,
          Vectorizer(counts.terms->subset(features.columns), features.weigher),
          recipe.fit(vectors, context)};
}

Classifier Classifier::load(ArchiveReader& archive) {
  const Learner& learner = find_learner(archive.text());
  return {learner.info.name, archive.texts(), Vectorizer(archive), learner.load(archive)};
}

void Classifier::save(ArchiveWriter& archive) const {
  archive.text(learner_);
  archive.texts(labels_);
  vectorizer_.save(archive);
  model_->save(archive);
}

Prediction Classifier::predict(const Dataset& counts, std::size_t row,
                               const ClassifyOptions& options) const {
  return predict(counts.terms->hash_vector(counts.rows[row]), options);
}

Prediction Classifier::predict(const HashVector& terms, const ClassifyOptions& options) const {
  thread_local RowBuffer vector;
  vectorizer_.transform(terms, vector);
  // With nothing to go on, the scores would only name the biggest label.
  if (vector.columns.empty()) return {};

  std::vector<float> scores(labels_.size());
  model_->score(vector.view(), scores);
  const std::vector<double> probabilities = softmax(scores);
  std::vector<std::uint32_t> ranking(labels_.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  const std::size_t top = std::clamp<std::size_t>(options.top, 1, ranking.size());
  std::ranges::partial_sort(ranking, ranking.begin() + top, {},
                            [&](std::uint32_t label) { return std::pair(-scores[label], label); });

  Prediction prediction{.probability = probabilities[ranking[0]]};
  prediction.labels.reserve(top);
  for (const std::uint32_t label : std::span(ranking).first(top)) {
    prediction.labels.push_back({labels_[label], probabilities[label]});
  }
  if (prediction.probability >= options.min_probability) prediction.label = labels_[ranking[0]];
  return prediction;
}

}  // namespace sang
