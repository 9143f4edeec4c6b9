#pragma once

#include <functional>
#include <string>
#include <vector>

#include "classify/recipe.h"
#include "classify/scorer.h"
#include "classify/trust/trust.h"
#include "sang/options.h"
#include "sang/results.h"

namespace sang {

/// From a document's terms to its labels, and how far to trust them. Immutable.
class Classifier {
 public:
  /// Tunes, fits and calibrates on raw term counts, of which some may have no label. It knows only
  /// the labels that some row has, and there must be two. Fills in `report`, but for the time.
  [[nodiscard]] static Classifier train(const Dataset& counts, const Recipe& recipe,
                                        const Context& context, TrainReport* report = nullptr);
  Classifier(std::string learner, std::vector<std::string> labels, Scorer scorer, Trust trust);
  explicit Classifier(ArchiveReader& archive);
  [[nodiscard]] static Classifier load(ArchiveReader& archive) { return Classifier(archive); }
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] const std::string& learner() const { return learner_; }
  [[nodiscard]] const std::vector<std::string>& labels() const { return labels_; }
  [[nodiscard]] const Scorer& scorer() const { return scorer_; }
  [[nodiscard]] std::size_t feature_count() const { return scorer_.vectorizer().feature_count(); }

  /// The columns that a file of new rows must have. None, for a model of text.
  [[nodiscard]] std::vector<Heading> headings() const { return scorer_.vectorizer().headings(); }

  /// All but the id. The explanation has terms in their normal spelling.
  [[nodiscard]] Prediction predict(const HashVector& terms, const ClassifyOptions& options) const;
  /// Likewise, with no explanation, for a row of raw term counts that need not have been trained
  /// on.
  [[nodiscard]] Prediction predict(const Dataset& counts, std::size_t row,
                                   const ClassifyOptions& options) const;

  /// Writes each label's chance, and returns the likeliest, even if no term is known.
  [[nodiscard]] std::uint32_t probabilities(const HashVector& terms,
                                            std::span<double> chances) const;
  [[nodiscard]] bool allows_several() const { return trust_.calibrator.allows_several(); }
  /// If it does, whether `label` applies to a document whose likeliest is `best`.
  [[nodiscard]] bool assigns(std::size_t label, double probability, std::size_t best) const {
    return label == best || probability >= trust_.thresholds[label];
  }

  /// The `count` terms that weigh most for a label, and against it. `spelling` names the n-th.
  [[nodiscard]] Explanation explain(const HashVector& terms, std::size_t label, std::size_t count,
                                    const std::function<std::string(std::size_t)>& spelling) const;

 private:
  [[nodiscard]] Scorer::Coverage judge(const HashVector& restored, std::span<float> scores,
                                       std::span<double> chances) const;
  [[nodiscard]] Prediction predict_restored(const HashVector& terms,
                                            const ClassifyOptions& options) const;

  std::string learner_;
  std::vector<std::string> labels_;
  Scorer scorer_;
  Trust trust_;
};

/// All of training but the last fit, for a corpus that only a sample of is at hand.
struct Rehearsal {
  Recipe recipe;
  Trust trust;
  TrainReport report;

  /// `sample` is that `share` of the corpus, with every label and no unlabeled row.
  [[nodiscard]] static Rehearsal on(const Dataset& sample, double share, const Recipe& recipe,
                                    const Context& context);
};

}  // namespace sang
