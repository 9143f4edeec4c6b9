#include "classify/classifier.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sang {
namespace {

// The positions of the `count` highest values, highest first.
std::vector<std::uint32_t> highest(std::size_t size, std::size_t count, auto value_at) {
  std::vector<std::uint32_t> order(size);
  std::ranges::iota(order, 0);
  count = std::min(count, size);
  std::ranges::partial_sort(order, order.begin() + count, [&](std::uint32_t a, std::uint32_t b) {
    return value_at(a) != value_at(b) ? value_at(a) > value_at(b) : a < b;
  });
  order.resize(count);
  return order;
}

}  // namespace

Classifier::Classifier(std::string learner, std::vector<std::string> labels, Scorer scorer,
                       Trust trust)
    : learner_(std::move(learner)),
      labels_(std::move(labels)),
      scorer_(std::move(scorer)),
      trust_(std::move(trust)) {}

Classifier::Classifier(ArchiveReader& archive)
    : learner_(archive.text()),
      labels_(archive.texts()),
      scorer_(find_learner(learner_), archive),
      trust_(Trust::load(archive)) {}

void Classifier::save(ArchiveWriter& archive) const {
  archive.text(learner_);
  archive.texts(labels_);
  scorer_.save(archive);
  trust_.save(archive);
}

Prediction Classifier::predict(const Dataset& counts, std::size_t row,
                               const ClassifyOptions& options) const {
  return predict_restored(counts.terms->hash_vector(counts.rows[row]), options);
}

Prediction Classifier::predict(const HashVector& terms, const ClassifyOptions& options) const {
  HashVector buffer;
  const HashVector& restored = scorer_.vectorizer().restore(terms, buffer);
  Prediction prediction = predict_restored(restored, options);
  if (options.explain > 0) prediction.explanation.emplace();
  if (options.explain > 0 && !prediction.labels.empty()) {
    const std::size_t label =
        std::ranges::find(labels_, prediction.labels[0].label) - labels_.begin();
    prediction.explanation = explain(restored, label, options.explain,
                                     [&](std::size_t term) { return restored.spelling(term); });
  }
  return prediction;
}

Scorer::Coverage Classifier::judge(const HashVector& restored, std::span<float> scores,
                                   std::span<double> chances) const {
  const Scorer::Coverage coverage = scorer_.score(restored, scores);
  for (std::size_t label = 0; label < trust_.offsets.size(); ++label)
    scores[label] += trust_.offsets[label];
  trust_.brevity.apply(scores, std::max<std::size_t>(coverage.features, 1));
  trust_.calibrator.calibrate(scores, chances);
  return coverage;
}

std::uint32_t Classifier::probabilities(const HashVector& terms, std::span<double> chances) const {
  HashVector buffer;
  std::vector<float> scores(labels_.size());
  static_cast<void>(judge(scorer_.vectorizer().restore(terms, buffer), scores, chances));
  return highest(labels_.size(), 1,
                 [&](std::size_t i) { return std::pair(chances[i], scores[i]); })[0];
}

Prediction Classifier::predict_restored(const HashVector& terms,
                                        const ClassifyOptions& options) const {
  Prediction prediction;
  if (trust_.calibrator.allows_several()) prediction.assigned.emplace();
  std::vector<float> scores(labels_.size());
  std::vector<double> probabilities(labels_.size());
  const Scorer::Coverage coverage = judge(terms, scores, probabilities);
  // With nothing to go on, the scores would only name the biggest label.
  if (coverage.features == 0) return prediction;

  const std::size_t top = std::max<std::size_t>(options.top, 1);
  const auto ranking =
      highest(labels_.size(), prediction.assigned ? labels_.size() : top,
              [&](std::size_t i) { return std::pair(probabilities[i], scores[i]); });
  prediction.labels.reserve(std::min(top, ranking.size()));
  for (const std::uint32_t label : ranking) {
    const double probability = probabilities[label];
    if (prediction.labels.size() < top) prediction.labels.push_back({labels_[label], probability});
    if (prediction.assigned && probability >= options.min_probability &&
        assigns(label, probability, ranking[0])) {
      prediction.assigned->push_back(labels_[label]);
    }
  }
  prediction.probability = probabilities[ranking[0]];
  if (prediction.probability >= options.min_probability) prediction.label = labels_[ranking[0]];
  prediction.familiarity = trust_.familiarity.of(scores, coverage.share_of_words);
  prediction.unfamiliar = prediction.familiarity < Familiarity::kLeast;
  return prediction;
}

Explanation Classifier::explain(const HashVector& terms, std::size_t label, std::size_t count,
                                const std::function<std::string(std::size_t)>& spelling) const {
  std::vector<double> weights = scorer_.weigh_terms(terms, label, labels_.size());
  const std::size_t first_cell = weights.size();
  const std::vector<WeightedTerm> cells = scorer_.weigh_cells(terms, label, labels_.size());
  for (const WeightedTerm& cell : cells) weights.push_back(cell.weight);
  const auto weightiest = [&](double sign) {
    std::vector<WeightedTerm> found;
    for (const std::uint32_t term :
         highest(weights.size(), count, [&](std::size_t i) { return sign * weights[i]; })) {
      if (sign * weights[term] <= 0) continue;
      found.push_back(term < first_cell ? WeightedTerm{spelling(term), weights[term]}
                                        : cells[term - first_cell]);
    }
    return found;
  };
  return {weightiest(1), weightiest(-1)};
}

}  // namespace sang
