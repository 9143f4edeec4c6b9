#include "ingest/unicode.h"

#include <simdjson.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "sang/error.h"

namespace sang {
namespace {

void require_success(UErrorCode status) {
  if (U_FAILURE(status)) throw Error(std::string("cannot normalize text: ") + u_errorName(status));
}

template <const icu::Normalizer2* (*Form)(UErrorCode&)>
std::string normalized(std::string_view text) {
  static const icu::Normalizer2* const normalizer = [] {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const loaded = Form(status);
    require_success(status);
    return loaded;
  }();
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  normalizer->normalizeUTF8(0, text, sink, nullptr, status);
  require_success(status);
  return result;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_utf8(std::string_view bytes) { return simdjson::validate_utf8(bytes); }

std::string to_valid_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string text;
  return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

std::string composed(std::string_view text) {
  return normalized<icu::Normalizer2::getNFCInstance>(text);
}

std::string decomposed(std::string_view text) {
  return normalized<icu::Normalizer2::getNFDInstance>(text);
}

std::string folded(std::string_view text) {
  return normalized<icu::Normalizer2::getNFKCCasefoldInstance>(text);
}

char32_t next_character(std::string_view text, std::size_t& position) {
  UChar32 character = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): ICU's macro.
  U8_NEXT_OR_FFFD(text, position, text.size(), character);
  return character;
}

std::string_view truncated(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text;
  while (limit > 0 && U8_IS_TRAIL(text[limit])) --limit;
  return text.substr(0, limit);
}

}  // namespace sang
