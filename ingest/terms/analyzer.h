#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/document.h"
#include "ingest/hash_vector.h"
#include "ingest/terms/analysis.h"
#include "ingest/terms/language.h"
#include "ingest/terms/lexicon.h"
#include "ingest/terms/synonyms.h"

namespace sang {

/// Turns documents into hash vectors. One thread's own: copy it for another.
class Analyzer {
 public:
  /// Throws a usage `Error` if the synonyms or the stemmer are wrong.
  explicit Analyzer(const Analysis& analysis);

  /// Valid until the next call. It does not depend on the calls before.
  const HashVector& analyze(const Document& document);

  /// "vi", "en" or nothing, for the last document.
  [[nodiscard]] std::string_view language() const;

  /// Whether a long document has left it with more memory than is worth keeping.
  [[nodiscard]] bool has_grown_large() const { return tokens_.capacity() > std::size_t{1} << 18; }

 private:
  // Tokens that stand in one place, up to `end`. No place means the body.
  struct Stretch {
    std::uint32_t end;
    std::optional<Place> place;
  };

  void read_blocks(const Document& document);
  void count_words();
  void count_pairs();
  void count(std::span<const std::uint32_t> terms, std::optional<Place> place);

  std::shared_ptr<const Stoplist> stoplist_;
  std::shared_ptr<const Synonyms> synonyms_;
  bool whole_page_;
  std::string second_view_;
  Lexicon lexicon_;
  Runs runs_;
  LanguageEvidence evidence_;
  std::vector<Token> tokens_;
  std::vector<Stretch> stretches_;
  HashVector vector_;

  // Scratch.
  std::vector<std::uint32_t> number_in_document_;  // By lexicon number: one more, or zero.
  Scratch<std::uint32_t> distinct_;
  Scratch<std::uint32_t> terms_;
  std::vector<std::uint32_t> pair_slots_;
};

}  // namespace sang
