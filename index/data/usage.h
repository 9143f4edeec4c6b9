#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "index/data/corpus.h"
#include "index/data/diacritics.h"

// Diacritics are restored by how the rest of the corpus writes. `gather_corpus` finds that out for
// itself. These are its steps, for a corpus that is gathered a part at a time.
namespace sang {

/// What documents are ordered and sampled by.
[[nodiscard]] std::uint64_t fingerprint(const HashVector& vector);

/// How many documents of a sample have a term at all, and how many count it.
struct Use {
  std::uint32_t listed = 0;
  std::uint32_t counted = 0;

  [[nodiscard]] std::uint32_t rank() const { return kAbsent - 1 - listed; }
  [[nodiscard]] Diacritics::Word of_word(std::string_view spelling, TermHash hash) const {
    return {spelling, hash, listed, 2 * counted < listed};
  }
};

/// The terms of the documents that were not typed bare.
struct Usage {
  Terms terms;
  std::vector<Use> uses;
};
/// `source` is part of a corpus in which `written` documents are not bare.
[[nodiscard]] Usage survey_usage(const CorpusSource& source, bool with_pairs, std::size_t written,
                                 const Context& context);

/// Whether queries need `Diacritics::strip_unknown_words`.
[[nodiscard]] inline bool is_partly_bare(std::size_t bare, std::size_t documents) {
  constexpr std::size_t kBareOneIn = 50;  // Fewer would not repay a second look at every query.
  return bare * kBareOneIn > documents;
}

/// Gathers part of a corpus, restoring as the whole says.
[[nodiscard]] Corpus gather_part(const CorpusSource& source, bool with_pairs,
                                 const Diacritics& diacritics, const Diacritics::Rank& rank,
                                 const Context& context);

}  // namespace sang
