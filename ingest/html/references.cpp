#include "ingest/html/references.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

constexpr std::size_t kLongestName = 32;     // "CounterClockwiseContourIntegral;"
constexpr std::size_t kLongestBareName = 6;  // Of the old names that need no semicolon.
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kBeyondUnicode = 0x110000;
constexpr Reference kAmpersand{1, 1, "&"};

// The name is held in place: a pointer would cost a relocation each at start-up.
struct Named {
  char name[kLongestName + 1];
  char16_t second;  // Zero, unless the name stands for two code points.
  char32_t first;
};

constexpr Named kNamed[] = {
#include "ingest/html/named_references.inc"
};

constexpr std::size_t kSlots = 8192;  // A quarter full, so that a miss ends quickly.

constexpr std::size_t first_slot(std::string_view name) {
  std::uint32_t hash = 2166136261;  // FNV-1a
  for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  return hash % kSlots;
}

// Open addressing. A slot holds a position in kNamed plus one, or zero.
constexpr auto kIndex = [] {
  std::array<std::uint16_t, kSlots> index{};
  std::uint16_t count = 0;
  for (const Named& named : kNamed) {
    std::size_t slot = first_slot(named.name);
    while (index[slot] != 0) slot = (slot + 1) % kSlots;
    index[slot] = ++count;
  }
  return index;
}();

// The standard reads the numbers 128 to 159 as windows-1252.
constexpr char16_t kWindows1252[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

const Named* find_named(std::string_view name) {
  for (std::size_t slot = first_slot(name); kIndex[slot] != 0; slot = (slot + 1) % kSlots) {
    const Named& named = kNamed[kIndex[slot] - 1];
    if (name == named.name) return &named;
  }
  return nullptr;
}

Reference make_reference(std::size_t length, char32_t first, char32_t second = 0) {
  Reference reference{length};
  U8_APPEND_UNSAFE(reference.utf8, reference.size, first);
  if (second != 0) U8_APPEND_UNSAFE(reference.utf8, reference.size, second);
  return reference;
}

char32_t digit_value(char c) {
  if (is_digit(c)) return c - '0';
  return is_letter(c) ? to_lower(c) - 'a' + 10 : kBeyondUnicode;
}

Reference read_numeric(std::string_view source) {
  const bool hexadecimal = starts_with_folded(source, "&#x");
  const char32_t base = hexadecimal ? 16 : 10;
  const std::size_t first_digit = hexadecimal ? 3 : 2;
  std::size_t at = first_digit;
  char32_t point = 0;
  for (; at < source.size() && digit_value(source[at]) < base; ++at) {
    point = std::min<char32_t>(point * base + digit_value(source[at]), kBeyondUnicode);
  }
  if (at == first_digit) return kAmpersand;
  if (source.substr(at).starts_with(';')) ++at;

  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  if (point == 0 || point == kBeyondUnicode || surrogate) point = kReplacement;
  if (point >= 0x80 && point < 0xA0) point = kWindows1252[point - 0x80];
  return make_reference(at, point);
}

Reference read_named(std::string_view source, Place place) {
  const std::string_view rest = source.substr(1, kLongestName);
  std::size_t size = 0;
  while (size < rest.size() && is_alphanumeric(rest[size])) ++size;
  if (rest.substr(size).starts_with(';')) {
    if (const Named* named = find_named(rest.substr(0, size + 1))) {
      return make_reference(size + 2, named->first, named->second);
    }
  }
  for (size = std::min(size, kLongestBareName); size >= 2; --size) {
    const Named* named = find_named(rest.substr(0, size));
    if (named == nullptr) continue;
    const bool runs_on = size < rest.size() && (rest[size] == '=' || is_alphanumeric(rest[size]));
    if (place == Place::attribute && runs_on) break;
    return make_reference(size + 1, named->first);
  }
  return kAmpersand;
}

}  // namespace

Reference read_reference(std::string_view source, Place place) {
  return source.starts_with("&#") ? read_numeric(source) : read_named(source, place);
}

std::string decode_references(std::string_view source, Place place) {
  std::string decoded;
  for (std::size_t at = 0; (at = source.find('&')) != std::string_view::npos;) {
    const Reference reference = read_reference(source.substr(at), place);
    decoded.append(source.substr(0, at)).append(reference.text());
    source.remove_prefix(at + reference.length);
  }
  decoded.append(source);
  return decoded;
}

}  // namespace sang::html
