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
  /// `hashes` has the term of each feature.
  Vectorizer(std::span<const TermHash> hashes, Weigher weigher)
      : vocabulary_(hashes.size()), weigher_(std::move(weigher)) {
    vocabulary_.insert_all(hashes);
  }
  explicit Vectorizer(ArchiveReader& archive) : vocabulary_(archive), weigher_(archive) {}

  void save(ArchiveWriter& archive) const {
    vocabulary_.save(archive);
    weigher_.save(archive);
  }

  [[nodiscard]] std::size_t feature_count() const { return weigher_.feature_count(); }

  void transform(const HashVector& terms, RowBuffer& vector) const {
    vector.columns.resize(terms.hashes.size());
    vocabulary_.look_up(terms.hashes, vector.columns.data());
    vector.values.assign(terms.counts.begin(), terms.counts.end());
    weigher_.weigh(vector, terms.marks);
  }

 private:
  TermTable vocabulary_;
  Weigher weigher_;
};

}  // namespace sang
