#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "ingest/hash.h"
#include "ingest/terms/analysis.h"

namespace sang {

/// What is known of a word, as bits.
enum Trait : std::uint8_t {
  kStopAnywhere = 1,
  kStopInEnglish = 2,     ///< "than" is also Vietnamese for coal.
  kStopInVietnamese = 4,  ///< "con" is also English.
  kBeginsStopPair = 8,
  kEndsStopPair = 16,
  kBareSyllable = 32,
  kAccentedSyllable = 64,
  kForeign = 128,  ///< Letters that make no Vietnamese syllable.
};

/// The words and pairs that say nothing of a topic. Immutable.
class Stoplist {
 public:
  explicit Stoplist(const Analysis& analysis);

  /// Single words are listed as they are written, and pairs by their stems in this language.
  [[nodiscard]] const std::string& stemmer() const { return stemmer_; }

  /// The stopword traits of a word.
  [[nodiscard]] std::uint8_t traits(TermHash word) const;
  [[nodiscard]] bool has_pair(TermHash pair) const { return pairs_.contains(pair); }

 private:
  enum class Language { any, english, vietnamese };
  void add(std::string_view list, Language language);

  std::string stemmer_;
  std::unordered_map<TermHash, std::uint8_t> words_;
  std::unordered_set<TermHash> pairs_;
  std::bitset<1 << 14> may_be_listed_;  // By the low bits of a word's hash. Most are not.
};

}  // namespace sang
