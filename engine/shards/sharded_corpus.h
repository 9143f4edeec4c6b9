#pragma once

#include <vector>

#include "engine/shards/documents.h"
#include "index/data/diacritics.h"

namespace sang::shards {

/// Shards, and all that it takes to gather each just as one machine would gather all.
class ShardedCorpus {
 public:
  /// `packed` is released.
  ShardedCorpus(const Driver& driver, Parts packed, const Census& census, bool names_are_labels,
                bool with_pairs, const Layout& layout);

  /// For a step that begins by making a `Shard` of its task.
  [[nodiscard]] Parts map(Step step, const Writing& request) const;
  /// The start of the request of such a step.
  void describe(ArchiveWriter& archive) const;

  [[nodiscard]] const Driver& driver() const { return driver_; }
  [[nodiscard]] std::size_t size() const { return totals_.documents; }
  [[nodiscard]] std::size_t shard_count() const { return inputs_.front().count; }
  /// For queries.
  [[nodiscard]] Diacritics diacritics() const;

 private:
  Driver driver_;
  Census::Totals totals_;
  bool names_are_labels_;
  bool with_pairs_;
  Diacritics diacritics_{std::vector<Diacritics::Word>()};
  std::vector<Parts> inputs_;  // The documents, and the ranks that the bare ones need.
};

/// An executor's view of a shard.
struct Shard {
  /// Reads the start of the request.
  explicit Shard(Task& task);
  Shard(ArchiveReader& request, std::span<const std::string_view> packed,
        std::span<const std::string_view> answers);

  [[nodiscard]] Corpus gather(const Context& context) const;
  /// A piece with the ranks that `documents` need, for another shard that is to have them.
  [[nodiscard]] std::string needed_ranks() const;

  bool names_are_labels;
  bool with_pairs;
  Diacritics diacritics;
  std::vector<Packed> documents;
  TermTable ranks;
};

}  // namespace sang::shards
