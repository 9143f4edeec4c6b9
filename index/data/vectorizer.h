#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "index/data/features.h"
#include "index/data/term_table.h"
#include "index/data/weigher.h"
#include "ingest/hash_vector.h"

namespace sang {

/// Turns a new document's hash vector into fitted features. Unknown terms are dropped. Immutable.
class Vectorizer {
 public:
  /// `features` has the term of each.
  Vectorizer(const Terms& features, Weigher weigher, bool character_grams = false);
  Vectorizer(std::span<const TermHash> features, Diacritics diacritics, Weigher weigher,
             bool character_grams);
  explicit Vectorizer(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] std::size_t feature_count() const { return weigher_.feature_count(); }

  /// Null unless it was fitted on a table.
  [[nodiscard]] const TableEncoder* table() const { return weigher_.table(); }
  /// The columns that a file of new rows must have.
  [[nodiscard]] std::vector<Heading> headings() const;

  /// `typed` itself, or else `restored`, filled with it and the diacritics that it lacks.
  [[nodiscard]] const HashVector& restore(const HashVector& typed, HashVector& restored) const;
  /// Takes restored terms. Returns the share of their words, or n-grams, that are features.
  float vectorize(const HashVector& terms, RowBuffer& vector) const;
  void transform(const HashVector& typed, RowBuffer& vector) const {
    HashVector restored;
    vectorize(restore(typed, restored), vector);
  }

  /// Each feature of restored terms, with each term that gives it, in order.
  [[nodiscard]] std::vector<std::pair<std::uint32_t, std::uint32_t>> origins(
      const HashVector& terms) const;

 private:
  TermTable vocabulary_;
  Diacritics diacritics_;
  Weigher weigher_;
  bool character_grams_;
};

}  // namespace sang
