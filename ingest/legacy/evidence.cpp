#include "ingest/legacy/evidence.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "ingest/unicode.h"
#include "ingest/vietnamese.h"

namespace sang::legacy {
namespace {

// Points for a scheme. Many Nordic words are Vietnamese in TCVN3 (lång is lồng), so a word that
// looks ordinary says little, and no number of them is proof.
constexpr int kForOrdinary = 1;
constexpr int kForUnusual = 2;
constexpr int kForGarbled = 4;
constexpr int kForUnexplained = -3;
constexpr int kForForeign = -1;
constexpr int kProofInPassage = 12;
constexpr int kProofInAll = kForUnusual;  // A query or a title has only a word or two to go by.

// The old encodings have letters at the codes of symbols and of control characters.
bool is_in_word(unsigned char byte) {
  return byte >= 0x80 || absl::ascii_isalpha(byte) || (byte < ' ' && !absl::ascii_isspace(byte));
}

// People do type chaò for chào, and windows-1258 would make it chạo.
bool has_stray_tone(std::string_view word) {
  const auto syllable = canonical_syllable(folded(word));
  return syllable && is_well_spelled(*syllable);
}

Spelling study(std::string_view word) {
  Spelling spelling{.look = look_of(word)};
  if (spelling.look == Look::unusual && has_stray_tone(word)) spelling.look = Look::ordinary;
  spelling.is_vietnamese = spelling.look != Look::garbled && is_vietnamese(word);
  std::size_t second = 0;
  static_cast<void>(next_character(word, second));
  spelling.is_one_character = second == word.size();
  std::ranges::transform(kSchemes, spelling.readings.begin(), [&](Scheme scheme) {
    auto text = reread(word, scheme);
    const bool fits = text && is_vietnamese(*text);
    return Reading{std::move(text), fits};
  });
  return spelling;
}

// Fills in the words, and returns how many foreign ones follow the last.
std::uint32_t gather(std::string_view text, Evidence& evidence) {
  std::unordered_map<std::string_view, std::uint32_t> numbers;
  std::uint32_t foreign = 0;
  for (std::uint32_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = end_of_word(text, begin);
    const std::string_view word = text.substr(begin, end - begin);
    if (word.empty() || word.size() > kLongestWord) continue;
    if (std::ranges::all_of(word, absl::ascii_isalpha)) {
      foreign += canonical_syllable(absl::AsciiStrToLower(std::string(word))) ? 0 : 1;
      continue;
    }
    const auto [entry, is_new] = numbers.try_emplace(word, numbers.size());
    if (is_new) evidence.spellings.push_back(study(word));
    evidence.words.push_back({begin, end, entry->second, std::exchange(foreign, 0)});
  }
  return foreign;
}

// How many words only `scheme` makes Vietnamese, besides those already proven. Zero if that is no
// proof.
std::size_t support(Scheme scheme, const Evidence& evidence, std::uint32_t foreign_after) {
  struct Tally {
    std::int64_t points = 0;
    bool has_odd_word = false;
  };
  Tally all;
  Tally passage;
  bool proven = false;
  std::size_t mended = 0;
  std::vector<bool> seen(evidence.spellings.size());
  const auto add = [&](std::int64_t points, bool is_odd) {
    for (Tally* tally : {&all, &passage})
      *tally = {tally->points + points, tally->has_odd_word || is_odd};
    if (passage.points <= 0) passage = {};
    proven = proven || (passage.has_odd_word && passage.points >= kProofInPassage);
  };
  for (const Occurrence& word : evidence.words) {
    add(kForForeign * std::int64_t{word.foreign_before}, false);
    const Spelling& spelling = evidence.spellings[word.spelling];
    if (spelling.is_one_character) continue;
    const auto fits = [&](Scheme other) { return spelling.in(other).is_vietnamese; };
    if (spelling.is_vietnamese || std::ranges::any_of(evidence.schemes, fits)) {
      // Amid Vietnamese that can only be Unicode, one odd word is enough.
      if (!spelling.in(Scheme::viscii).text) add(kForOrdinary, false);
    } else if (!fits(scheme)) {
      add(spelling.look == Look::ordinary && !spelling.in(scheme).text ? kForForeign
                                                                       : kForUnexplained,
          false);
    } else {
      ++mended;
      if (seen[word.spelling]) continue;  // A coincidence is no likelier for being repeated.
      seen[word.spelling] = true;
      constexpr std::array kPoints{kForOrdinary, kForUnusual, kForGarbled};
      add(kPoints[static_cast<std::size_t>(spelling.look)], spelling.look != Look::ordinary);
    }
  }
  add(kForForeign * std::int64_t{foreign_after}, false);
  return proven || (all.has_odd_word && all.points >= kProofInAll) ? mended : 0;
}

}  // namespace

std::size_t end_of_word(std::string_view text, std::size_t at) {
  while (at < text.size() && is_in_word(text[at])) ++at;
  return at;
}

bool is_worth_weighing(std::string_view text) {
  // Russian or Chinese taken for windows-1252 is nothing but odd words, and each takes time.
  constexpr int kMostTries = 200;
  int tries = 0;
  for (std::size_t end = 0, begin = 0; (begin = find_suspect(text, end)) < text.size();) {
    end = end_of_word(text, begin);
    while (begin > 0 && is_in_word(text[begin - 1])) --begin;
    const std::string_view word = text.substr(begin, end - begin);
    if (word.size() > kLongestWord || look_of(word) == Look::ordinary) continue;
    if (begin > 0 && absl::ascii_isdigit(text[begin - 1])) continue;  // A unit: 40ºC.
    const Spelling spelling = study(word);
    if (!spelling.is_vietnamese && std::ranges::any_of(spelling.readings, &Reading::is_vietnamese))
      return true;
    if (++tries == kMostTries) break;
  }
  // A longer text has other suspects, and is spared a second pass.
  constexpr std::size_t kFewLines = 512;
  return text.size() <= kFewLines && std::ranges::none_of(text, absl::ascii_islower) &&
         has_sign_amid_capitals(text);
}

Evidence weigh(std::string_view text) {
  Evidence evidence;
  if (!is_worth_weighing(text)) return evidence;
  const std::uint32_t foreign_after = gather(text, evidence);
  while (true) {
    std::array<std::size_t, kSchemes.size()> supports{};
    std::ranges::transform(kSchemes, supports.begin(),
                           [&](Scheme scheme) { return support(scheme, evidence, foreign_after); });
    const auto* const best = std::ranges::max_element(supports);
    if (*best == 0) return evidence;
    evidence.schemes.push_back(kSchemes[best - supports.begin()]);
  }
}

}  // namespace sang::legacy
