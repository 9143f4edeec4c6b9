#include "ingest/legacy/schemes.h"

#include <absl/strings/ascii.h>
#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "ingest/charset.h"
#include "ingest/unicode.h"
#include "ingest/vietnamese.h"

namespace sang::legacy {
namespace {

// What each byte stands for. Empty if nothing.
using Table = std::array<std::string, 256>;

char32_t first_of(std::string_view text) {
  std::size_t at = 0;
  return next_character(text, at);
}

bool is_mark(char32_t c) { return u_getCombiningClass(static_cast<UChar32>(c)) != 0; }
bool is_letter(char32_t c) { return u_isalpha(static_cast<UChar32>(c)) != 0; }

// In one call, because opening iconv is slow. NUL parts the bytes, which might otherwise compose.
Table table_of(const char* charset) {
  Table table;
  std::string bytes;
  for (std::size_t byte = 1; byte < table.size(); ++byte) bytes += {'\0', static_cast<char>(byte)};
  std::size_t byte = 0;
  for (const char c : convert(bytes + '\0', charset).text) {
    if (c == '\0') {
      ++byte;
    } else {
      table.at(byte) += c;
    }
  }
  return table;
}

const Table& western() {
  static const Table table = table_of(kWestern);
  return table;
}

// The ABC fonts hold a part of the standard, and not its five combining tones.
Table tcvn3_table() {
  Table table = table_of(kTcvn);
  std::copy_n(western().begin() + 0xB0, 5, table.begin() + 0xB0);
  return table;
}

// No library has VNI. Most of its codes are diacritics that overprint the vowel before them.
Table vni_table() {
  static constexpr std::pair<char32_t, std::string_view> kCodes[] = {{U'ù', "\u0301"},
                                                                     {U'ø', "\u0300"},
                                                                     {U'û', "\u0309"},
                                                                     {U'õ', "\u0303"},
                                                                     {U'ï', "\u0323"},
                                                                     {U'â', "\u0302"},
                                                                     {U'á', "\u0302\u0301"},
                                                                     {U'à', "\u0302\u0300"},
                                                                     {U'å', "\u0302\u0309"},
                                                                     {U'ã', "\u0302\u0303"},
                                                                     {U'ä', "\u0302\u0323"},
                                                                     {U'ê', "\u0306"},
                                                                     {U'é', "\u0306\u0301"},
                                                                     {U'è', "\u0306\u0300"},
                                                                     {U'ú', "\u0306\u0309"},
                                                                     {U'ü', "\u0306\u0303"},
                                                                     {U'ë', "\u0306\u0323"},
                                                                     {U'í', "í"},
                                                                     {U'ì', "ì"},
                                                                     {U'æ', "ỉ"},
                                                                     {U'ó', "ĩ"},
                                                                     {U'ò', "ị"},
                                                                     {U'î', "ỵ"},
                                                                     {U'ô', "ơ"},
                                                                     {U'ö', "ư"},
                                                                     {U'ñ', "đ"}};
  Table table;
  std::copy_n(western().begin(), U'À', table.begin());
  for (const auto& [code, meaning] : kCodes) {
    table[code] = meaning;
    table[code - (U'à' - U'À')] = in_capitals(meaning);
  }
  return table;
}

const Table& table_of(Scheme scheme) {
  static const std::array<Table, kSchemes.size()> tables{
      Table(), tcvn3_table(), vni_table(), table_of(kViscii), table_of("windows-1258")};
  return tables[static_cast<std::size_t>(scheme)];
}

// The bytes that show as `word` in windows-1252 or in Latin-1.
std::optional<std::string> bytes_behind(std::string_view word) {
  static const auto beyond_latin1 = [] {
    // PDF files and word processors put these look-alikes for the micro sign and the soft hyphen.
    std::unordered_map<char32_t, char> bytes{{U'μ', '\xB5'}, {U'−', '\xAD'}};
    for (int byte = 0x80; byte < 0xA0; ++byte)
      bytes[first_of(western()[byte])] = static_cast<char>(byte);
    return bytes;
  }();
  std::string bytes;
  for (std::size_t at = 0; at < word.size();) {
    const char32_t c = next_character(word, at);
    if (c > 0xFF && !beyond_latin1.contains(c)) return std::nullopt;
    bytes += c > 0xFF ? beyond_latin1.at(c) : static_cast<char>(c);
  }
  return bytes;
}

// Text may have been mangled several times over. Each round halves it, or nearly.
std::optional<std::string> unmangle(std::string_view word) {
  std::optional<std::string> text;
  while (auto bytes = bytes_behind(text ? *text : word)) {
    // The second byte of à is a no-break space, which is often turned into a space.
    if (!text && bytes->ends_with('\xC3')) *bytes += '\xA0';
    if (is_ascii(*bytes) || !is_utf8(*bytes)) break;
    text = std::move(bytes);
  }
  return text;
}

std::optional<std::string> look_up(std::string_view bytes, const Table& table, bool punctuated) {
  constexpr std::u32string_view kVowels = U"aăâeêioôơuưy";
  std::string text;
  char32_t last = 0;
  for (const unsigned char byte : bytes) {
    const std::string& shown = western()[byte];
    const bool stays = punctuated && kPunctuation.contains(first_of(shown));
    const std::string& meaning = stays ? shown : table[byte];
    if (meaning.empty()) return std::nullopt;
    const char32_t c = first_of(meaning);
    if (is_mark(c) && !kVowels.contains(u_tolower(static_cast<UChar32>(last)))) return std::nullopt;
    last = c;
    text += meaning;
  }
  return composed(text);
}

// In lower case, in capitals, or with one capital at the start.
bool has_regular_case(std::string_view word) {
  std::size_t at = 0;
  bool lower = u_islower(static_cast<UChar32>(next_character(word, at))) != 0;
  bool upper = false;
  while (at < word.size()) {
    const auto c = static_cast<UChar32>(next_character(word, at));
    lower = lower || u_islower(c) != 0;
    upper = upper || u_isupper(c) != 0;
  }
  return !(lower && upper);
}

}  // namespace

std::string_view name_of(Scheme scheme) {
  constexpr std::array<std::string_view, kSchemes.size()> kNames{"mangled UTF-8", "TCVN3", "VNI",
                                                                 kViscii, "windows-1258"};
  return kNames[static_cast<std::size_t>(scheme)];
}

std::optional<std::string> reread(std::string_view word, Scheme scheme) {
  if (scheme == Scheme::utf8) return unmangle(word);
  const auto bytes = bytes_behind(word);
  if (!bytes) return std::nullopt;
  const auto read = [&](bool punctuated) {
    auto text = look_up(*bytes, table_of(scheme), punctuated);
    // TCVN3's capitals with tones are its small letters, set in a font of capitals.
    if (text && scheme == Scheme::tcvn3 && !has_regular_case(*text) &&
        std::ranges::none_of(*bytes, absl::ascii_islower) && is_letter(first_of(*text))) {
      text = in_capitals(*text);
    }
    return text;
  };
  // The codes of punctuation are also capitals. Alone, only VISCII's are words: Ở is a dash.
  const bool is_punctuation = bytes->size() == 1 && (scheme != Scheme::viscii || *bytes == "\xA0");
  const auto letters = read(is_punctuation);
  return letters && is_vietnamese(*letters) ? letters : read(true);
}

bool is_vietnamese(std::string_view word) {
  bool accented = false;
  for (std::size_t begin = 0, at = 0; begin < word.size();) {
    const std::size_t end = at;
    const char32_t c = at < word.size() ? next_character(word, at) : 0;
    if (is_letter(c) || is_mark(c)) continue;
    if (const std::string_view letters = word.substr(begin, end - begin); !is_ascii(letters)) {
      if (!has_regular_case(letters)) return false;
      std::string lower;
      icu::UnicodeString::fromUTF8(letters).toLower(icu::Locale::getRoot()).toUTF8String(lower);
      if (!is_well_spelled(composed(lower))) return false;
      accented = true;
    }
    begin = at;
  }
  return accented;
}

std::string in_capitals(std::string_view word) {
  std::string upper;
  return icu::UnicodeString::fromUTF8(word).toUpper(icu::Locale::getRoot()).toUTF8String(upper);
}

}  // namespace sang::legacy
