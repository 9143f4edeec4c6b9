#pragma once

#include <exception>
#include <optional>

#include "engine/queries/search_index.h"

namespace sang {

inline constexpr const char* kTailFile = "search-tail.snapshot";

/// What has changed since a large search index was built, weighed with that one's IDF. Immutable.
struct SearchTail : Roster {
  std::string revision;
  std::string base_revision;
  Array<const std::uint32_t> hidden;  ///< The base's rows that have changed or gone, in order.

  // The terms that the base lacks. Their features come after its own.
  TermTable new_terms;
  StringTable spellings;
  Array<const std::uint32_t> frequencies;

  SparseMatrix vectors;

  /// What building throws if the changes turn out to need a whole new index.
  struct WillNotDo : std::exception {};

  /// Nothing unless `base` is out of date, and by few documents. It refers to its arguments.
  [[nodiscard]] static std::optional<Derivation<SearchTail>> derivation(
      const SearchIndex& base, const DatabaseFolder& folder);
  [[nodiscard]] static SearchTail load(SnapshotFile& file);
  void save(ArchiveWriter& archive) const;

  /// As `Vectorizer::transform`, but with the new terms too.
  void transform(const SearchIndex& base, const HashVector& typed, RowBuffer& vector) const;
};

}  // namespace sang
