#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sang/options.h"

namespace sang {

/// What a model said of one test document, beside the truth.
struct Verdict {
  std::string id;
  std::string title;
  std::vector<std::string> true_labels;  ///< At least one.
  std::optional<std::string> predicted;  ///< The top label. None if no term was known.
  double probability = 0;
  std::optional<std::vector<std::string>> assigned;  ///< As in `Prediction`.
  std::size_t fold = 0;

  /// Its row in the confusion matrix: the predicted label if that is true, or else the first.
  [[nodiscard]] const std::string& truth() const {
    for (const std::string& label : true_labels) {
      if (label == predicted) return label;
    }
    return true_labels.front();
  }
  [[nodiscard]] bool is_right() const { return truth() == predicted; }
};

struct LabelScores {
  std::string label;
  double precision = 0;
  double recall = 0;
  double f1 = 0;
  std::size_t support = 0;
};

/// Some documents of like probability: its mean, and the share of them that were right.
struct ReliabilityPoint {
  double probability = 0;
  double accuracy = 0;
  std::size_t documents = 0;
};

/// The share of documents that reach `min_probability`, and the share of those that were right.
struct CoveragePoint {
  double min_probability = 0;
  double coverage = 0;
  double accuracy = 0;
};

struct Evaluation {
  std::string learner;
  std::string method;           ///< "folds", "test", "split" or "on-train".
  std::size_t folds = 1;        ///< How many models were scored.
  double train_seconds = 0;     ///< For one of them, on average.
  double classify_seconds = 0;  ///< For all the documents, summed over threads.

  std::size_t documents = 0;
  std::size_t unclassified = 0;  ///< Given no label. They count as wrong.
  double accuracy = 0;           ///< How often the top label is a true one.
  double accuracy_low = 0;       ///< Wilson's 95% interval.
  double accuracy_high = 0;
  /// From the labeled documents alone, if there are others.
  std::optional<double> accuracy_without_unlabeled;
  double kappa = 0;
  double calibration_error = 0;

  /// These three are over the `assigned` labels, where the model gives them.
  double macro_f1 = 0;
  double micro_f1 = 0;
  std::vector<LabelScores> labels;

  /// Documents by true and then top label, each in the order of `labels`.
  std::vector<std::vector<std::size_t>> confusion;
  std::vector<ReliabilityPoint> reliability;  ///< By rising probability.
  std::vector<CoveragePoint> coverage;        ///< By rising coverage.
  std::vector<Verdict> verdicts;              ///< Surest first.
  std::vector<std::string> notes;             ///< What bears on the figures, a sentence each.
};

/// What must not be on both sides of a split, beside the copies of a document.
enum class Grouping {
  host,    ///< Documents whose URLs have one host.
  folder,  ///< Documents in folders of one name, directly below their labels' folders.
};

struct EvaluateOptions {
  /// At most one of these four. With none, there are ten folds.
  std::optional<std::size_t> folds;
  std::optional<Input> test;
  std::optional<double> split;  ///< The percentage to train on.
  bool on_train = false;

  /// For folds or a split.
  std::optional<Grouping> group;
  /// Unset means those of the last `train`.
  std::optional<TrainOptions> train;

  /// A page to write, which never replaces an input. Its name ends in .html.
  struct Report {
    std::filesystem::path file;
    std::function<std::string(std::span<const Evaluation>)> render;
  };
  std::optional<Report> report;
};

}  // namespace sang
