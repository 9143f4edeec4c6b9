// Naive Bayes with expectation maximisation (Nigam, McCallum, Thrun and Mitchell, 2000), with three
// guards: a row is scored without its own counts, the labels keep their shares, and every round
// also hears the model of the labeled rows alone.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/linear/label_block.h"
#include "classify/semi/guesses.h"
#include "classify/semi/shares.h"
#include "index/data/features.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// These were chosen with most labels hidden in the training parts of five corpora.
constexpr float kSmoothing = 0.4F;
constexpr float kSayOfLabeledModel = 0.25F;
constexpr float kWeightOfLabeledRow = 5;
constexpr float kFirstSharpness = 3;
constexpr float kLastSharpness = 5;

// A term ties documents together only if several have it.
Dataset vectors_of(const Dataset& counts, const Context& context) {
  constexpr std::size_t kLarge = 1000;
  VectorSettings settings = classifier_vectors();
  settings.min_df = {counts.size() >= kLarge ? 3.0 : 1.0};
  settings.max_features = 100'000;
  settings.pair_weight = 0.6F;
  return Features::fit(counts, settings, context).vectors(counts, context);
}

// Each row's log likelihood under each label, when the other rows have the labels by `weights`.
ScoreTable left_out_scores(const Dataset& vectors, const ScoreTable& weights,
                           const Context& context) {
  const std::size_t labels = weights.label_count();
  std::vector<double> totals(labels, 1e-9);
  for (std::size_t row = 0; row < vectors.size(); ++row) {
    const auto values = vectors.rows[row].values;
    const float sum = std::reduce(values.begin(), values.end());
    for (std::size_t i = 0; i < labels; ++i) totals[i] += sum * weights[row][i];
  }
  const double mean_total = std::reduce(totals.begin(), totals.end()) / labels;

  ScoreTable scores(vectors.size(), labels);
  parallel_for(
      context, (labels + kBlockLabels - 1) / kBlockLabels, [&](std::size_t number, unsigned) {
        const std::size_t first = number * kBlockLabels;
        const std::size_t size = std::min(kBlockLabels, labels - first);
        const auto own = [&](std::size_t row) {
          Lanes lanes{};
          for (std::size_t i = 0; i < size; ++i)
            lanes[i] = weights[row][first + i] * mean_total / totals[first + i];
          return lanes;
        };
        LabelBlock sums(vectors.column_count, size);
        for (std::size_t row = 0; row < vectors.size(); ++row)
          sums.add(vectors.rows[row], own(row));
        for (std::size_t row = 0; row < vectors.size(); ++row) {
          const Lanes found = sums.dot_of_logs_without(vectors.rows[row], own(row), kSmoothing);
          std::copy_n(found.begin(), size, &scores[row][first]);
        }
      });
  scores.standardize();
  return scores;
}

RowLabels with_likeliest(RowLabels labels, const ScoreTable& chances, double threshold) {
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const auto best = std::ranges::max_element(chances[row]);
    if (labels[row].empty() && *best >= threshold)
      labels[row].push_back(best - chances[row].begin());
  }
  return labels;
}

}  // namespace

RowLabels guess_by_em(const Dataset& counts, const SemiSettings& settings, const Context& context) {
  const Dataset vectors = vectors_of(counts, context);
  const std::vector<double> shares = estimate_shares(vectors, context);
  ScoreTable anchor(*Recipe({}).fit(vectors.labeled(), context), vectors, context);
  anchor.standardize();

  ScoreTable chances = in_shares(anchor, kFirstSharpness, vectors, shares);
  for (std::size_t round = 1; round <= settings.rounds; ++round) {
    for (std::size_t row = 0; row < vectors.size(); ++row) {
      for (const std::uint32_t label : vectors.labels[row])
        chances[row][label] = kWeightOfLabeledRow;
    }
    ScoreTable scores = left_out_scores(vectors, chances, context);
    scores.add(anchor, kSayOfLabeledModel);
    const float sharpness =
        std::lerp(kFirstSharpness, kLastSharpness, static_cast<float>(round) / settings.rounds);
    chances = in_shares(scores, sharpness, vectors, shares);
  }
  return with_likeliest(counts.labels, chances, settings.threshold);
}

}  // namespace sang
