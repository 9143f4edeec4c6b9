#include "ingest/legacy/suspects.h"

#include <absl/strings/ascii.h>
#include <unicode/uchar.h>

#include <array>
#include <cstdint>
#include <string>

#include "ingest/legacy/schemes.h"
#include "ingest/unicode.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ingest/legacy/suspects.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::legacy::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kMostLanes = 64;
constexpr std::size_t kBehind =
    2;  // A test reads this many bytes before a position, and one after.
using Bytes = hn::CappedTag<std::uint8_t, kMostLanes>;

// The first suspect in one vector of UTF-8, or -1. In it, Latin-1's symbols begin with C2 and its
// letters with C3.
HWY_INLINE std::intptr_t first_suspect(const char* text) {
  const Bytes d;
  const auto load = [&](int offset) HWY_ATTR {
    return hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(text) + offset);
  };
  const auto is = [&](auto v, int byte) HWY_ATTR { return hn::Eq(v, hn::Set(d, byte)); };
  const auto lead = load(0);
  const auto trail = load(1);
  const auto symbol = hn::AndNot(is(trail, 0xA0), is(lead, 0xC2));

  // By the low half of the second byte: 0x10 if the letter in the row of à (or À) is foreign, and
  // 0x20 if that in the row of ð is. Ð is let pass, since people type it for Đ.
  alignas(16) static constexpr std::uint8_t kForeign[16] = {0x00, 0x20, 0x00, 0x00, 0x10, 0x10,
                                                            0x30, 0x30, 0x20, 0x00, 0x00, 0x30,
                                                            0x20, 0x00, 0x30, 0x30};
  const auto rows =
      hn::TableLookupBytes(hn::LoadDup128(d, kForeign), hn::And(trail, hn::Set(d, 0x0F)));
  const auto row = hn::Add(hn::And(trail, hn::Set(d, 0x10)), hn::Set(d, 0x10));
  const auto foreign = hn::Or(hn::TestBit(rows, row), is(trail, 0xB0));
  // Vietnamese puts none of these letters after a or e, nor after one another.
  const auto before = hn::Or(load(-1), hn::Set(d, 'a' - 'A'));
  const auto misplaced = hn::Or(hn::Or(is(before, 'a'), is(before, 'e')), is(load(-2), 0xC3));
  const auto after_small = hn::Lt(hn::Sub(load(-1), hn::Set(d, 'a')), hn::Set(d, 26));
  const auto late_capital = hn::And(after_small, hn::Lt(trail, hn::Set(d, 0xA0)));
  const auto odd = hn::Or(hn::Or(foreign, misplaced), late_capital);
  return hn::FindFirstTrue(d, hn::Or(symbol, hn::And(is(lead, 0xC3), odd)));
}

std::size_t scan(std::string_view text, std::size_t at) {
  const std::size_t lanes = hn::Lanes(Bytes());
  for (; at < text.size(); at += lanes) {
    std::intptr_t lane = 0;
    if (at >= kBehind && at + lanes < text.size()) {
      lane = first_suspect(text.data() + at);
    } else {
      std::array<char, kBehind + kMostLanes + 1> padded{};
      const std::size_t behind = HWY_MIN(at, kBehind);
      text.copy(padded.data() + kBehind - behind, behind + lanes + 1, at - behind);
      lane = first_suspect(padded.data() + kBehind);
    }
    if (lane >= 0) return at + lane;
  }
  return text.size();
}

}  // namespace sang::legacy::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang::legacy {

HWY_EXPORT(scan);

std::size_t find_suspect(std::string_view text, std::size_t at) {
  return HWY_DYNAMIC_DISPATCH(scan)(text, at);
}

bool has_sign_amid_capitals(std::string_view text) {
  // Not quotes, dashes, bullets or ™, which do stand there.
  constexpr std::u32string_view kSigns = U"€ƒ„†‡ˆ‰‹˜›";
  for (std::size_t at = 0; at < text.size();) {
    const bool follows_capital = at > 0 && absl::ascii_isupper(text[at - 1]);
    const char32_t c = next_character(text, at);
    if (follows_capital && at < text.size() && absl::ascii_isupper(text[at]) &&
        kSigns.contains(c)) {
      return true;
    }
  }
  return false;
}

Look look_of(std::string_view word) {
  constexpr std::u32string_view kOpeners = U"«»¿¡µ£¥§·©±¼½¾\u00AD";
  constexpr std::u32string_view kClosers = U"«»°²³¹ºª®©·´×\u00AD";
  constexpr std::u32string_view kPlainVowels = U"aeiouyAEIOUY";
  constexpr std::size_t kShortestUnusual = 4;  // Shorter ones are common: où, aún.

  if (has_sign_amid_capitals(word)) return Look::garbled;
  std::u32string letters;
  for (std::size_t at = 0; at < word.size();) {
    const char32_t c = next_character(word, at);
    if (!letters.empty() || !(kOpeners.contains(c) || kPunctuation.contains(c))) letters += c;
  }
  while (!letters.empty() &&
         (kClosers.contains(letters.back()) || kPunctuation.contains(letters.back()))) {
    letters.pop_back();
  }
  if (letters.size() < 2) return Look::ordinary;

  Look look = Look::ordinary;
  char32_t last = 0;
  for (const char32_t c : letters) {
    const bool is_french_quote = last == U'\u00A0' && (c == U'«' || c == U'»');
    if (c > U'\u00A0' && c <= U'ÿ' && !is_french_quote) {
      const bool is_symbol = c < U'À' || c == U'×' || c == U'÷';
      if (is_symbol || (c < U'ß' && u_islower(static_cast<UChar32>(last)) != 0))
        return Look::garbled;
      const bool follows_vowel = kPlainVowels.contains(last) || (last >= U'À' && last <= U'ÿ');
      if (c == U'ß' && last != 0 && !follows_vowel) return Look::garbled;
      const bool is_french = last == 'a' && c == U'ï';  // thaï, laïc
      const bool is_telling = letters.size() >= kShortestUnusual || c == U'ø';
      if (follows_vowel && is_telling && !is_french) look = Look::unusual;
    }
    last = c;
  }
  return look;
}

}  // namespace sang::legacy
#endif
