#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <tuple>

#include "ingest/terms/lexicon.h"

namespace sang {

/// Tells Vietnamese from English by the words themselves, since pages mix them and `lang` lies.
struct LanguageEvidence {
  std::uint32_t accented = 0;  ///< Vietnamese syllables with diacritics.
  std::uint32_t bare = 0;      ///< Words that could be Vietnamese syllables without them.
  std::uint32_t foreign = 0;   ///< Words that could not.
  std::uint32_t english = 0;   ///< Stopwords among those.

  void add(std::span<const Token> tokens) {
    // Four counts of 16 bits in one number, so that a word costs one look-up and one sum.
    static constexpr auto kCounts = [] {
      std::array<std::uint64_t, 256> counts{};
      for (unsigned traits = 0; traits < counts.size(); ++traits) {
        const auto has = [&](unsigned all) { return std::uint64_t{(traits & all) == all}; };
        counts[traits] = has(kAccentedSyllable) | has(kBareSyllable) << 16 | has(kForeign) << 32 |
                         has(kForeign | kStopAnywhere) << 48;
      }
      return counts;
    }();
    while (!tokens.empty()) {
      const std::size_t size = std::min<std::size_t>(tokens.size(), UINT16_MAX);
      std::uint64_t sum = 0;
      for (const Token& token : tokens.first(size)) sum += kCounts[token.traits];
      *this += std::apply([](auto... counts) { return LanguageEvidence{counts...}; },
                          std::bit_cast<std::array<std::uint16_t, 4>>(sum));
      tokens = tokens.subspan(size);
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
  /// Vietnamese with next to no diacritics. This asks less than `is_vietnamese`, since sports news
  /// is full of foreign names, and a word is only ever restored to one that the corpus has.
  [[nodiscard]] bool is_bare() const {
    return 2 * bare > words() && 20 * accented < bare && 20 * english < words();
  }
  [[nodiscard]] bool is_english() const {
    return words() > 0 && 10 * accented < words() &&
           (2 * foreign >= words() || 10 * english >= words());
  }
};

}  // namespace sang
