#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sang/context.h"
#include "sang/options.h"
#include "sang/results.h"
#include "sang/trained_model.h"

/// Training and search over documents that lie on many machines. sang decides what is computed, and
/// `Executors` only move bytes and call `run_task`. All machines need the same version of sang.
namespace sang::shards {

/// Bytes on their way to the part of a collection that has this number.
struct Piece {
  std::size_t address = 0;
  std::string bytes;
};

/// Holds collections, which have numbered parts, which are lists of pieces. Work may be put off
/// until `collect`, and done again after a failure: it always gives the same bytes.
class Executors {
 public:
  using Collection = std::size_t;

  virtual ~Executors() = default;

  /// Each part is what `run_task` gives for the parts of `inputs` that have its number.
  [[nodiscard]] virtual Collection map(std::string_view task,
                                       const std::vector<Collection>& inputs) = 0;
  /// Has `parts` parts, each with the pieces that are addressed to it, in the order of `input`.
  [[nodiscard]] virtual Collection exchange(Collection input, std::size_t parts) = 0;
  /// Has a part for each pair of parts, with the pieces of both. `right` varies fastest.
  [[nodiscard]] virtual Collection cross(Collection left, Collection right) = 0;
  /// The bytes of all its pieces, in order.
  [[nodiscard]] virtual std::vector<std::string> collect(Collection input) = 0;

  /// Hints that a collection will be read several times, and that it no longer will.
  virtual void keep(Collection collection) = 0;
  virtual void release(Collection collection) = 0;
};

/// `inputs` has the pieces of one part, whose number is `part`, from each collection.
[[nodiscard]] std::vector<Piece> run_task(std::string_view task, std::size_t part,
                                          const std::vector<std::vector<std::string_view>>& inputs,
                                          const Context& context = {});

/// A collection, and how many parts it has.
struct Parts {
  Executors::Collection collection;
  std::size_t count;
};

/// Makes the pieces that `train` and `similar` start from. Copies of it travel as bytes.
class Packer {
 public:
  /// Reads the files that `options` name.
  explicit Packer(const AnalysisOptions& options);
  [[nodiscard]] static Packer from_bytes(std::string_view bytes);
  [[nodiscard]] const std::string& to_bytes() const { return analysis_; }

  /// Analyzes `texts`, which are HTML or plain. `names` has the label of each for `train`, and its
  /// id for `similar`.
  [[nodiscard]] std::string pack(Texts texts, std::span<const std::string> names,
                                 const Context& context = {}) const;

 private:
  Packer() = default;
  std::string analysis_;
};

struct Layout {
  /// How many shards the documents are dealt into. Zero goes by their size.
  std::size_t shards = 0;
  /// About how many documents tuning and calibration may gather in one task. Zero goes by size.
  std::size_t sample = 0;
};

/// The caller's memory grows with the model, and not with the documents. Options that need all of
/// them in one place throw a usage `Error` before any work.
[[nodiscard]] TrainedModel train(Executors& executors, Parts documents, const Packer& packer,
                                 const TrainOptions& options, const Layout& layout,
                                 TrainReport& report, const Context& context = {});

/// The `documents` nearest to each of `queries`, which may be the same collection. One with the id
/// and the terms of a query is that query, and no neighbour. Only `k`, `metric`, `min_score` and
/// `vectors` of `options` count. The caller's memory grows with the vocabulary.
[[nodiscard]] Parts similar(Executors& executors, Parts documents, Parts queries,
                            const SimilarOptions& options, const Layout& layout,
                            const Context& context = {});
/// Reads a piece of that. A match has an id and a value.
[[nodiscard]] std::vector<Matches> read_matches(std::string_view piece);

}  // namespace sang::shards
