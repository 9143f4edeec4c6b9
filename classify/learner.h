#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "index/data/archive.h"
#include "index/data/dataset.h"
#include "index/data/vector_settings.h"
#include "sang/context.h"
#include "sang/results.h"

namespace sang {

/// What a learner has learned. Immutable, so safe to share between threads.
class Model {
 public:
  virtual ~Model() = default;

  /// Writes a score for each label. Higher is likelier.
  virtual void score(const SparseRow& row, std::span<float> scores) const = 0;
  virtual void save(ArchiveWriter& archive) const = 0;
};

/// A learner's settings: the user's, over its defaults. A bad one throws a usage `Error`.
class Settings {
 public:
  Settings(const LearnerInfo& learner, const std::map<std::string, std::string>& given);

  /// Above zero.
  [[nodiscard]] double positive(const std::string& name) const;
  /// From 0 to 1.
  [[nodiscard]] double share(const std::string& name) const;
  /// A whole number above zero.
  [[nodiscard]] std::size_t count(const std::string& name) const;
  /// Such numbers, with commas between.
  [[nodiscard]] std::vector<std::size_t> counts(const std::string& name) const;
  [[nodiscard]] bool is_auto(const std::string& name) const { return values_.at(name) == "auto"; }
  [[nodiscard]] bool flag(const std::string& name) const;
  [[nodiscard]] std::string choice(const std::string& name,
                                   const std::vector<std::string>& choices) const;
  /// Says that it must be as `wanted`.
  [[noreturn]] void reject(const std::string& name, const std::string& wanted) const;

 private:
  /// NaN if it is not a number.
  [[nodiscard]] double number(const std::string& name) const;

  std::map<std::string, std::string> values_;
};

/// Learns from rows that all have labels. The same rows in the same order give the same model.
using Fit = std::function<std::unique_ptr<const Model>(const Dataset&, const Context&)>;

class Rows;
/// Likewise, from vectors of text that need not be on this machine.
using FitRows = std::function<std::unique_ptr<const Model>(const Rows&, const Context&)>;

/// One way to learn.
struct Learner {
  LearnerInfo info;
  /// The vectors that suit it.
  VectorSettings vectors;
  /// Checks the settings, so that a mistake is caught before any work.
  Fit (*prepare)(const Settings& settings);
  /// Reads what its models' `save` wrote.
  std::unique_ptr<const Model> (*load)(ArchiveReader& archive);
  /// Whether its models hold the training rows, so that giving one away gives them away.
  bool keeps_documents = false;
  /// Whether it wants a table's columns as they are, rather than one-hot and scaled.
  bool takes_columns = false;
  /// Whether validation may choose its vectors and settings, which takes a dozen more fits.
  bool is_tuned = true;
  /// Null if it needs all the rows in one place.
  FitRows (*prepare_for_rows)(const Settings& settings) = nullptr;

  /// How it learns from a table, which has far fewer columns than rows.
  struct OnTables {
    Scaling scaling = Scaling::range;             ///< Unless it `takes_columns`.
    std::map<std::string, std::string> settings;  ///< In place of the defaults.
    std::vector<std::string> costs;               ///< The values of `c` that validation tries.
  };
  OnTables on_tables;
};

/// Where the vectors of every learner start from.
[[nodiscard]] VectorSettings classifier_vectors();
/// For learners that only ask whether a term is there.
[[nodiscard]] VectorSettings presence_vectors();

/// Every learner. The first is the default.
[[nodiscard]] const std::vector<Learner>& registry();
/// An empty name means the default. An unknown one throws a usage `Error`.
[[nodiscard]] const Learner& find_learner(std::string_view name);

}  // namespace sang
