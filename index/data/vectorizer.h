#pragma once

#include <span>

#include "index/data/features.h"
#include "index/data/term_table.h"
#include "index/data/weigher.h"
#include "ingest/hash_vector.h"

namespace sang {

/// Turns a new document's hash vector into fitted features. Unknown terms are dropped. Immutable.
class Vectorizer {
 public:
  /// `features` has the term of each.
  Vectorizer(const Terms& features, Weigher weigher)
      : vocabulary_(features.size()),
        diacritics_(features.diacritics),
        weigher_(std::move(weigher)) {
    vocabulary_.insert_all(features.hashes);
  }
  explicit Vectorizer(ArchiveReader& archive)
      : vocabulary_(archive), diacritics_(archive), weigher_(archive) {}

  void save(ArchiveWriter& archive) const {
    vocabulary_.save(archive);
    diacritics_.save(archive);
    weigher_.save(archive);
  }

  [[nodiscard]] std::size_t feature_count() const { return weigher_.feature_count(); }

  void transform(const HashVector& typed, RowBuffer& vector) const {
    // Features are numbered by falling frequency, so their numbers are their ranks.
    const auto rank = [&](auto hashes, auto ranks) { vocabulary_.look_up(hashes, ranks); };
    HashVector restored;
    const HashVector& terms = diacritics_.restore(typed, rank, restored);
    vector.columns.resize(terms.hashes.size());
    vocabulary_.look_up(terms.hashes, vector.columns.data());
    vector.values.assign(terms.counts.begin(), terms.counts.end());
    weigher_.weigh(vector, terms.marks);
  }

 private:
  TermTable vocabulary_;
  Diacritics diacritics_;
  Weigher weigher_;
};

}  // namespace sang
