#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "classify/scorer.h"

namespace sang {

/// The scores of rows from models that were not trained on them.
struct HeldOut {
  std::size_t label_count = 0;
  std::vector<float> scores;
  std::vector<std::vector<std::uint32_t>> labels;
  std::vector<float> known;             ///< The share of each row's words that its model knew.
  std::vector<std::uint32_t> features;  ///< How many each row had.
  /// At most one: the scores of a few words from each of some of the rows.
  std::vector<HeldOut> excerpts;

  [[nodiscard]] std::size_t size() const { return labels.size(); }
  [[nodiscard]] std::span<float> operator[](std::size_t row) {
    return std::span(scores).subspan(row * label_count, label_count);
  }
  [[nodiscard]] std::span<const float> operator[](std::size_t row) const {
    return std::span(scores).subspan(row * label_count, label_count);
  }
  /// Scores `terms` and keeps the result.
  void add(const Scorer& scorer, const HashVector& terms, const std::vector<std::uint32_t>& truth);
  void append(const HeldOut& other);
  /// Adds to each label's scores, the excerpts' too.
  void shift(std::span<const float> offsets);
  [[nodiscard]] double accuracy() const;
};

/// A number of documents means as much less in a sample as the sample is smaller.
[[nodiscard]] Recipe for_sample(Recipe recipe, double share);

/// Some of five folds of a dataset of raw counts, thinned to fit a budget, on which any recipe can
/// be tried. A label with only one document, or copies of one, is never held out. Immutable.
class Validation {
 public:
  /// With this many rows held out, a share is known to about half a point.
  static constexpr std::size_t kEnoughHeldOut = 4000;

  /// A row costs a learner about as much as this many counts, however short it is.
  static constexpr std::size_t kCostOfRow = 40;
  /// What it takes to train on all the rows, in counts.
  [[nodiscard]] static std::size_t cost_of(const Dataset& counts);

  /// `budget` is about how many counts one recipe is trained on, over all the folds.
  /// No fold is added once `enough` rows are held out.
  Validation(const Dataset& counts, std::size_t budget, std::size_t enough = kEnoughHeldOut);

  /// How many rows are held out.
  [[nodiscard]] std::size_t size() const;
  /// How many counts one recipe is trained on.
  [[nodiscard]] std::size_t work() const { return work_; }

  /// Whether the folds are trained on under half of the rows.
  [[nodiscard]] bool is_sample() const { return 2 * folds_.front().train.size() < all_rows_; }

  /// The same folds with only the terms that `recipe` makes features of. Recipes that make the
  /// same ones get the same scores from them, and sooner, but learn nothing of unknown words.
  [[nodiscard]] Validation narrowed(const Recipe& recipe) const;

  /// Every recipe gives the same rows, in the same order. None, if a fold leaves it no term.
  /// Each fold also trains on the rows of `unlabeled`.
  [[nodiscard]] HeldOut run(const Recipe& recipe, const Context& context,
                            const Dataset& unlabeled = {}) const;

 private:
  struct Fold {
    Dataset train;
    Dataset test;
    std::vector<std::uint32_t> test_rows;  // Their numbers among all. None, once narrowed.
  };

  [[nodiscard]] Recipe for_fold(const Recipe& recipe, const Fold& fold) const {
    return for_sample(recipe, static_cast<double>(fold.train.size()) / all_rows_);
  }

  std::size_t all_rows_;
  std::size_t work_ = 0;
  std::vector<Fold> folds_;
};

}  // namespace sang
