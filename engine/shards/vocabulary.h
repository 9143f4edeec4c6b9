#pragma once

#include "engine/shards/sharded_corpus.h"
#include "index/data/vectorizer.h"

namespace sang::shards {

/// The features that `Features::fit` would choose from all the shards, in the same order.
struct Vocabulary {
  Array<const TermHash> hashes;  ///< Empty if the corpus has no term.
  Weigher weigher;
  bool character_grams;

  /// Each executor adds up the frequencies of some terms, and only the chosen ones go further.
  [[nodiscard]] static Vocabulary fit(const ShardedCorpus& corpus, const VectorSettings& settings,
                                      bool character_grams);
  [[nodiscard]] static Vocabulary load(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// The vectors of a shard's raw counts.
  [[nodiscard]] SparseMatrix transform(const Dataset& counts, const Context& context) const;
  [[nodiscard]] Vectorizer vectorizer(Diacritics diacritics) const;
};

}  // namespace sang::shards
