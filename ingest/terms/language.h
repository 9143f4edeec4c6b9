#pragma once

#include <cstdint>
#include <span>

#include "ingest/terms/lexicon.h"

namespace sang {

/// Tells Vietnamese from English by the words themselves, since pages mix them and `lang` lies.
struct LanguageEvidence {
  std::uint32_t accented = 0;  ///< Vietnamese syllables with diacritics.
  std::uint32_t bare = 0;      ///< Words that could be Vietnamese syllables without them.
  std::uint32_t foreign = 0;   ///< Words that could not.
  std::uint32_t english = 0;   ///< Stopwords among those.

  void add(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
      accented += (token.traits & kAccentedSyllable) != 0 ? 1 : 0;
      bare += (token.traits & kBareSyllable) != 0 ? 1 : 0;
      foreign += (token.traits & kForeign) != 0 ? 1 : 0;
      english += (~token.traits & (kForeign | kStopAnywhere)) == 0 ? 1 : 0;
    }
  }

  LanguageEvidence& operator+=(const LanguageEvidence& other) {
    accented += other.accented;
    bare += other.bare;
    foreign += other.foreign;
    english += other.english;
    return *this;
  }

  [[nodiscard]] std::uint32_t words() const { return accented + bare + foreign; }

  // A third of English words happen to be syllables; in Vietnamese, only names and loans are not.
  [[nodiscard]] bool is_vietnamese() const {
    return words() > 0 && !is_english() &&
           (10 * foreign <= 3 * words() || 10 * accented >= 4 * words());
  }
  [[nodiscard]] bool is_english() const {
    return words() > 0 && 10 * accented < words() &&
           (2 * foreign >= words() || 10 * english >= words());
  }
};

}  // namespace sang
