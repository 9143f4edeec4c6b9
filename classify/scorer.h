#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "classify/recipe.h"
#include "index/data/vectorizer.h"

namespace sang {

/// From a document's terms to a raw score for each label: a fitted vectorizer and a model.
/// Immutable.
class Scorer {
 public:
  /// Learns from raw term counts. Every label has a row. Rows with no label get one by the
  /// method in `recipe`. A learner seldom has work for every thread, so `meanwhile` runs beside it.
  [[nodiscard]] static Scorer fit(
      const Dataset& counts, const Recipe& recipe, const Context& context,
      const std::function<void()>& meanwhile = [] {});
  Scorer(Vectorizer vectorizer, std::shared_ptr<const Model> model)
      : vectorizer_(std::move(vectorizer)), model_(std::move(model)) {}
  Scorer(const Learner& learner, ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] const Vectorizer& vectorizer() const { return vectorizer_; }
  [[nodiscard]] const Model& model() const { return *model_; }

  /// How much of a document the vectorizer knows.
  struct Coverage {
    std::size_t features;
    float share_of_words;
  };
  /// These take terms whose diacritics have been restored.
  [[nodiscard]] Coverage score(const HashVector& terms, std::span<float> scores) const;
  /// For each term, what it adds by itself to the lead of `label` over the mean of the others.
  [[nodiscard]] std::vector<double> weigh_terms(const HashVector& terms, std::size_t label,
                                                std::size_t label_count) const;
  /// For each cell of a row, as "column=value", how much of that lead goes if the cell is missing.
  [[nodiscard]] std::vector<WeightedTerm> weigh_cells(const HashVector& terms, std::size_t label,
                                                      std::size_t label_count) const;

 private:
  Vectorizer vectorizer_;
  std::shared_ptr<const Model> model_;
};

/// What to throw if training finds no term at all.
[[nodiscard]] Error no_words();

}  // namespace sang
