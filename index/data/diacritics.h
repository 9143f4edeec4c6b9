#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "index/data/list_table.h"
#include "index/data/term_table.h"
#include "ingest/hash_vector.h"

namespace sang {

/// Restores Vietnamese that was typed without diacritics, from a corpus that has them: each bare
/// pair becomes its commonest written form, and each word the form that its pairs chose.
class Diacritics {
 public:
  /// A word of the documents that were not typed bare.
  struct Word {
    std::string_view spelling;
    TermHash hash;
    std::uint32_t documents;
    bool is_stopword;
  };

  /// Writes a rank for each term, lower for a commoner one, or `kAbsent` if it is unknown.
  using Rank = std::function<void(std::span<const TermHash> terms, std::uint32_t* ranks)>;

  explicit Diacritics(const std::vector<Word>& words);
  explicit Diacritics(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// For a corpus that is partly bare, and may have a word only that way: from now on, a word that
  /// is unknown is tried without its diacritics.
  void strip_unknown_words() { strips_unknown_ = true; }

  /// `terms` itself if there is nothing to restore, or else `restored`, filled. That keeps the
  /// spellings that were typed, and may have a pair's halves in other forms than its words.
  [[nodiscard]] const HashVector& restore(const HashVector& terms, const Rank& rank,
                                          HashVector& restored) const;

 private:
  struct Form {
    TermHash hash;
    std::uint64_t is_stopword;
  };
  class Restoration;

  TermTable syllables_;                     // From the hash of a bare one to its number.
  ListTable<std::span<const Form>> forms_;  // For each, commonest first.
  bool strips_unknown_ = false;
};

}  // namespace sang
