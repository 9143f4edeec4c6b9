#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sang {

/// Takes an operation's results one at a time, in the order of its input, never two at once.
template <typename Result>
using Sink = std::function<void(const Result&)>;

/// What was read from one document.
struct Text {
  std::string id;
  std::string title;
  std::string text;
  std::string encoding;
  std::string language;            ///< "vi", "en", or empty when it is neither.
  std::vector<std::string> terms;  ///< Each once: the words in order, then the pairs.
  /// A page's headline, where it only repeats the title. It is then not in `text` as well.
  std::string headline;
};

struct IndexReport {
  std::size_t added = 0;
  std::size_t updated = 0;  ///< Edited, relabeled, moved or back again.
  std::size_t unchanged = 0;
  std::size_t missing = 0;      ///< Stored, but their files have gone.
  std::size_t skipped = 0;      ///< Each was named through `Context::on_skip`.
  std::size_t passed_over = 0;  ///< Hidden files, images, styles and the like.

  /// The documents of these sources that are now in use.
  std::map<std::string, std::size_t> labels;
  std::size_t unlabeled = 0;

  /// What the texts and files in memory are stored as, in order. Empty if passed over.
  std::vector<std::string> ids;
};

struct MergeReport {
  std::size_t documents = 0;
  std::size_t shared = 0;  ///< How often one came again, and was not added twice.
  std::map<std::string, std::size_t> labels;
  std::size_t unlabeled = 0;
};

struct TermCount {
  std::string term;
  std::size_t documents = 0;
};

struct Info {
  std::size_t documents = 0;
  std::size_t labeled = 0;
  std::size_t missing = 0;
  std::size_t features = 0;  ///< Distinct words and pairs.
  std::map<std::string, std::size_t> labels;
  std::map<std::string, std::string> sources;  ///< The root of each, by name.
  std::map<std::string, std::string> settings;
  std::vector<TermCount> commonest;
};

struct TrainReport {
  std::string learner;
  std::size_t documents = 0;
  std::size_t labels = 0;
  std::size_t features = 0;
  double seconds = 0;
  /// The settings that validation was free to choose, as it left them.
  std::map<std::string, std::string> picked;
  /// On training documents that were held out for a time. Unset if there were too few.
  std::optional<double> held_out_accuracy;
  std::size_t unlabeled = 0;  ///< How many more documents there were, with no label.
  std::string semi;           ///< How they were used: "none", "em", "self" or "co".
  /// As `held_out_accuracy`, from the labeled documents alone and with the others too.
  std::optional<double> accuracy_without_unlabeled;
  std::optional<double> accuracy_with_unlabeled;
};

struct RankedLabel {
  std::string label;
  double probability = 0;
};

struct WeightedTerm {
  std::string term;
  double weight = 0;  ///< What it adds to a label's score.
};

/// Each list has the weightiest first.
struct Explanation {
  std::vector<WeightedTerm> in_favor;
  std::vector<WeightedTerm> against;
};

struct Prediction {
  std::string id;
  /// None when the model knows no term of the document, or is less sure than was asked.
  std::optional<std::string> label;
  double probability = 0;           ///< Of the first of `labels`.
  std::vector<RankedLabel> labels;  ///< Likeliest first. Empty when no term is known.
  /// All the labels that apply, from a model whose training documents could have several.
  std::optional<std::vector<std::string>> assigned;

  /// The share of held-out training documents that the model recognised less well than this one.
  double familiarity = 0;
  bool unfamiliar = true;

  /// With `ClassifyOptions::explain`, the terms that weigh most for and against the first of
  /// `labels`, spelled as in the document.
  std::optional<Explanation> explanation;

  std::optional<std::size_t> line;  ///< Where a record begins in its file, from 1.
};

struct Match {
  std::string id;
  std::string title;
  std::optional<std::string> label;
  double value = 0;                ///< The cosine, or the distance.
  std::vector<std::string> terms;  ///< The shared terms that count most.
};

/// The stored documents nearest to one query, nearest first.
struct Matches {
  std::string query;
  std::vector<Match> matches;
};

struct LearnerInfo {
  struct Setting {
    std::string name;
    std::string default_value;
    std::string meaning;
    /// The values that validation chooses among, in order, the default included. Empty if it is
    /// fixed.
    std::vector<std::string> choices;
  };
  std::string name;
  std::string summary;
  std::vector<Setting> settings;
};

}  // namespace sang
