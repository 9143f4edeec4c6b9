#pragma once

#include <memory>
#include <string>
#include <vector>

#include "classify/learner.h"
#include "index/data/vectorizer.h"
#include "sang/options.h"
#include "sang/results.h"

namespace sang {

/// What `TrainOptions` ask for, checked. Making one throws a usage `Error` if they are wrong.
struct Recipe {
  explicit Recipe(const TrainOptions& options);

  const Learner& learner;
  VectorSettings vectors;
  Fit fit;
};

/// From a document's terms to its label: a fitted vectorizer and a model. Immutable.
class Classifier {
 public:
  /// Learns from raw term counts, whose rows all have labels.
  [[nodiscard]] static Classifier train(const Dataset& counts, const Recipe& recipe,
                                        const Context& context);
  [[nodiscard]] static Classifier load(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] const std::string& learner() const { return learner_; }
  [[nodiscard]] const std::vector<std::string>& labels() const { return labels_; }
  [[nodiscard]] std::size_t feature_count() const { return vectorizer_.feature_count(); }

  /// All but the id.
  [[nodiscard]] Prediction predict(const HashVector& terms, const ClassifyOptions& options) const;
  /// Likewise for a row of raw term counts, which need not have been among the training rows.
  [[nodiscard]] Prediction predict(const Dataset& counts, std::size_t row,
                                   const ClassifyOptions& options) const;

 private:
  Classifier(std::string learner, std::vector<std::string> labels, Vectorizer vectorizer,
             std::shared_ptr<const Model> model);

  std::string learner_;
  std::vector<std::string> labels_;
  Vectorizer vectorizer_;
  std::shared_ptr<const Model> model_;
};

}  // namespace sang
