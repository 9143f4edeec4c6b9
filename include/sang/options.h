#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sang {

enum class ReadAs { records, table };

/// Which field of a record is which: a name, or a column's number from 1. What is empty is found
/// by name and content.
struct RecordOptions {
  std::string text_field;
  std::string label_field;
  std::string id_field;
  /// Whether a CSV file's rows are texts with labels, or have numbers and categories to learn from.
  std::optional<ReadAs> as;
  /// Columns to leave out.
  std::vector<std::string> ignore;

  bool operator==(const RecordOptions&) const = default;
};

/// A file that is in memory, such as an upload. It may be an archive, or hold records.
struct MemoryFile {
  /// Shown in results, and never opened. For `index` it is a path below a source, whose first
  /// folder is the label. With no name, this is one more of `Input::texts`.
  std::string name;
  std::string bytes;
  /// For `index`, in place of those of its folder.
  std::optional<std::vector<std::string>> labels;
};

/// Documents to read.
struct Input {
  /// Folders and files. "-" is standard input.
  std::vector<std::filesystem::path> paths;
  /// Documents in memory: HTML or plain text, read as a file of those bytes would be.
  std::vector<std::string> texts;
  /// Follow symbolic links that lead out of a folder, rather than skip them.
  bool follow_links = false;
  RecordOptions fields;
  std::vector<MemoryFile> files;

  [[nodiscard]] bool empty() const { return paths.empty() && texts.empty() && files.empty(); }
};

/// How text becomes terms. What is unset stays as the database has it, or else at its default.
struct AnalysisOptions {
  /// "default", "none", or a file with one word or pair a line.
  std::optional<std::string> stopwords;
  /// "none", or a file with a line for each group: `standard, other, other phrase`.
  std::optional<std::string> synonyms;
  /// "none", or the language of a Snowball stemmer, such as "english".
  std::optional<std::string> stemmer;
  /// Count menus, footers and the like as text.
  std::optional<bool> whole_page;
};

enum class LabelCase { join, keep };

struct IndexOptions {
  /// At most one of these three. With none, a known source keeps its labelling, and a new one is
  /// labeled by its first level of folders.
  std::optional<std::string> label;
  bool unlabeled = false;
  std::optional<unsigned> label_depth;

  /// Keep using documents whose files have gone. Remembered for the source.
  std::optional<bool> keep_missing;
  /// Go on even if most of a source's files have gone.
  bool force = false;
  /// Take back documents that `remove` took out.
  bool restore = false;

  /// What to make of labels that differ only in letter case. Until the database has been told,
  /// meeting two is an error.
  std::optional<LabelCase> label_case;

  AnalysisOptions analysis;
};

struct RemoveOptions {
  /// Ids, folders of ids, or paths of indexed files and folders.
  std::vector<std::string> targets;
  /// Also delete every document whose file has gone.
  bool missing = false;
  /// Go on even if labels that were set with `Database::label` go with them.
  bool force = false;
};

/// A number of documents, outright or as a share of the corpus.
struct Threshold {
  double value = 0;
  bool is_percent = false;

  /// Reads "3" or "5%".
  [[nodiscard]] static Threshold parse(std::string_view text);
  bool operator==(const Threshold&) const = default;
};

enum class Weighting { binary, tf, tfidf, logtfidf };
enum class Idf { smooth, plain };

/// How term counts become vectors. What is unset is the operation's to choose.
struct VectorOptions {
  std::optional<Threshold> min_df;
  std::optional<Threshold> max_df;
  std::optional<std::size_t> max_features;
  std::optional<Weighting> weighting;
  std::optional<Idf> idf;
  std::optional<bool> pairs;
  std::optional<bool> normalize;

  bool operator==(const VectorOptions&) const = default;
};

/// How to learn from unlabeled documents.
enum class Semi { none, em, self, co };

struct TrainOptions {
  /// One of `learners()`. Empty means the default.
  std::string learner;
  /// The learner's own settings, by name.
  std::map<std::string, std::string> settings;
  /// Whether validation on the training documents may choose what is left unset.
  bool tune = true;
  /// Whether the character n-grams of words are features. Unset leaves it to validation.
  std::optional<bool> character_grams;
  VectorOptions vectors;
  /// Unset uses them where validation finds that they help.
  std::optional<Semi> semi;
  /// For co-training: "body,links", "body,title", "random", or two fields of records.
  std::string views;
  /// Keep only this many columns or terms: those that tell most about the label.
  std::optional<std::size_t> select;
};

struct ClassifyOptions {
  /// How many labels to rank for each document.
  std::size_t top = 3;
  /// A document whose best label is less likely than this gets none.
  double min_probability = 0;
  /// How many terms to give for the label, and how many against.
  std::size_t explain = 0;
};

/// How nearness is measured.
struct Metric {
  enum class Kind { cosine, minkowski };
  Kind kind = Kind::cosine;
  double power = 2;  ///< Minkowski's p. Two is Euclidean.

  /// Reads "cosine", "euclidean" or "minkowski:P".
  [[nodiscard]] static Metric parse(std::string_view text);
};

struct SimilarOptions {
  /// Stored documents to use as queries, beside the input.
  std::vector<std::string> ids;
  bool all = false;

  std::size_t k = 10;
  Metric metric;
  /// Cosine only.
  std::optional<double> min_score;
  /// How many shared terms to give for each match.
  std::size_t shared_terms = 5;

  /// A neighbour has one of `labels`, lies `within` one of these folders and in none of `exclude`.
  /// An empty list allows all. Folders are given as in `RemoveOptions::targets`.
  std::vector<std::string> labels;
  std::vector<std::string> within;
  std::vector<std::string> exclude;

  VectorOptions vectors;
};

}  // namespace sang
