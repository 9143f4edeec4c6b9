#include "classify/semi/shares.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "classify/recipe.h"
#include "classify/trust/standing.h"
#include "classify/validation/folds.h"

namespace sang {
namespace {

void scale_to_one(std::span<double> values) {
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  for (double& value : values) value /= sum;
}

struct Predicted {
  std::vector<double> of_labeled;  // Each by a model that had not seen it.
  std::vector<double> of_unlabeled;
};

Predicted predicted_shares(const Dataset& vectors, const Context& context) {
  constexpr std::size_t kFolds = 4;
  constexpr std::size_t kUnlabeledInFold = 500;
  const Dataset labeled = vectors.labeled();
  const std::vector<std::uint32_t> fold_of = assign_folds(labeled, copy_groups(labeled), kFolds);
  const std::size_t labels = vectors.label_names.size();
  Predicted predicted{std::vector<double>(labels, 1), std::vector<double>(labels, 10)};
  std::vector<float> scores(labels);
  std::size_t next = 0;
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < labeled.size(); ++row) {
      if (fold_of[row] != fold) rows.push_back(row);
    }
    const auto model = Recipe({}).fit(labeled.subset(rows), context);
    const auto best = [&](const SparseRow& row) {
      model->score(row, scores);
      return Standing(scores).best;
    };
    for (std::size_t row = 0; row < labeled.size(); ++row) {
      if (fold_of[row] == fold) ++predicted.of_labeled[best(labeled.rows[row])];
    }
    for (std::size_t seen = 0; seen < kUnlabeledInFold; next = (next + 1) % vectors.size()) {
      if (!vectors.labels[next].empty()) continue;
      ++predicted.of_unlabeled[best(vectors.rows[next])];
      ++seen;
    }
  }
  scale_to_one(predicted.of_labeled);
  scale_to_one(predicted.of_unlabeled);
  return predicted;
}

}  // namespace

std::vector<double> estimate_shares(const Dataset& vectors, const Context& context) {
  const std::vector<std::size_t> counts = vectors.label_counts();
  std::vector<double> shares(counts.begin(), counts.end());
  const double labeled = std::accumulate(shares.begin(), shares.end(), 0.0);
  const auto [of_labeled, of_unlabeled] = predicted_shares(vectors, context);

  // Kullback-Leibler, less what so few labeled rows might give by chance: the mean of a chi-square
  // and three deviations. Only an unfair sample leaves anything over.
  const double freedom = static_cast<double>(shares.size()) - 1;
  double divergence = -(freedom + 3 * std::sqrt(2 * freedom)) / (2 * labeled);
  for (std::size_t i = 0; i < shares.size(); ++i)
    divergence += of_unlabeled[i] * std::log(of_unlabeled[i] / of_labeled[i]);
  constexpr double kUnfair = 0.1;
  constexpr double kFullCorrection = 1.3;  // A model's errors make any shift look smaller.
  const double power = kFullCorrection * std::clamp(divergence / kUnfair, 0.0, 1.0);
  for (std::size_t i = 0; i < shares.size(); ++i)
    shares[i] *= std::pow(of_unlabeled[i] / of_labeled[i], power);
  scale_to_one(shares);
  return shares;
}

// Sinkhorn's scaling: rows and columns in turn.
ScoreTable in_shares(const ScoreTable& scores, float sharpness, const Dataset& data,
                     const std::vector<double>& shares) {
  constexpr int kRounds = 20;
  constexpr float kLeastExponent = -30;
  ScoreTable result(scores.size(), scores.label_count());
  std::vector<std::span<float>> open;
  for (std::size_t row = 0; row < scores.size(); ++row) {
    if (!data.labels[row].empty()) continue;
    const float highest = std::ranges::max(scores[row]);
    std::ranges::transform(scores[row], open.emplace_back(result[row]).begin(), [&](float score) {
      return std::exp(std::max(kLeastExponent, sharpness * (score - highest)));
    });
  }
  std::vector<float> factors(shares.size(), 1);
  std::vector<float> sums(shares.size());
  for (int round = 0; round < kRounds; ++round) {
    std::ranges::fill(sums, 0);
    for (const std::span<float> row : open) {
      const float per_total = 1 / std::inner_product(row.begin(), row.end(), factors.begin(), 0.0F);
      for (std::size_t i = 0; i < row.size(); ++i) sums[i] += row[i] *= factors[i] * per_total;
    }
    for (std::size_t i = 0; i < shares.size(); ++i) factors[i] = shares[i] * open.size() / sums[i];
  }
  return result;
}

}  // namespace sang
