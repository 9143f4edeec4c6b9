#include "ingest/charset.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "ingest/html/page.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

icu::LocalUConverterPointer open_converter(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::LocalUConverterPointer(name.empty() ? nullptr : ucnv_open(name.c_str(), &status));
}

// The charset that browsers mean by a label, or nothing if it is unknown.
std::string web_meaning(std::string_view label) {
  // By ICU's own name for each, which covers all its aliases.
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kSupersets{{
      {"ISO-8859-1", "windows-1252"},
      {"US-ASCII", "windows-1252"},
      {"ibm-920_P100-1995", "windows-1254"},         // ISO-8859-9
      {"ibm-874_P100-1995", "windows-874"},          // TIS-620
      {"ibm-1383_P110-1999", "GB18030"},             // GB2312
      {"ibm-970_P110_P110-2006_U2", "windows-949"},  // EUC-KR
      {"UTF-16", "UTF-16LE"},
      {"UTF-16LE", "UTF-16LE"},
      {"UTF-16BE", "UTF-16BE"},
      {"UTF-8", "UTF-8"},
  }};
  const auto converter = open_converter(std::string(label));
  if (!converter.isValid()) return {};
  UErrorCode status = U_ZERO_ERROR;
  const std::string_view name = ucnv_getName(converter.getAlias(), &status);
  for (const auto& [narrow, wide] : kSupersets) {
    if (name == narrow) return std::string(wide);
  }
  return std::string(label);
}

// The detector is slow, and reads only the start, which in a page is often all markup and script.
// So it is given the stretches that are not plain ASCII.
std::string telling_parts(std::string_view bytes) {
  constexpr std::size_t kStretch = 512;
  constexpr std::size_t kEnough = 4096;
  const auto is_telling = [](char byte) {
    return (byte & 0x80) != 0 || byte == '\0' || byte == '\x1B';
  };
  std::string parts;
  for (std::size_t at = 0; at < bytes.size() && parts.size() < kEnough; at += kStretch) {
    if (std::ranges::any_of(bytes.substr(at, kStretch), is_telling))
      parts += bytes.substr(at, kStretch);
  }
  return parts;
}

std::string detect(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_enableInputFilter(detector.getAlias(), 1);
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr) return "windows-1252";
  const std::string_view name = ucsdet_getName(match, &status);
  // Any bytes may earn UTF-16 this confidence, and binary read that way passes for Chinese.
  constexpr int kByChance = 30;
  if (name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) <= kByChance) {
    return "windows-1252";
  }
  // Any table of small numbers passes for UTF-32, and some of the detector's names have no
  // converter.
  const std::string encoding = name.starts_with("UTF-32") ? "" : web_meaning(name);
  return encoding.empty() ? "windows-1252" : encoding;
}

Decoded convert(std::string_view bytes, std::string encoding) {
  if (encoding == "UTF-8") return {to_valid_utf8(bytes), std::move(encoding)};
  const auto converter = open_converter(encoding);
  UErrorCode status = U_ZERO_ERROR;
  const int size = static_cast<int>(bytes.size());
  // No charset makes more than two UTF-16 units of a byte, and a unit takes three bytes at most.
  const auto units = std::make_unique_for_overwrite<UChar[]>(2 * size + 1);
  const int count =
      ucnv_toUChars(converter.getAlias(), units.get(), 2 * size + 1, bytes.data(), size, &status);
  std::string text(3 * static_cast<std::size_t>(count), '\0');
  int length = 0;
  u_strToUTF8WithSub(text.data(), 3 * count, &length, units.get(), count, 0xFFFD, nullptr, &status);
  if (U_FAILURE(status)) throw Error("it cannot be read as " + encoding);
  text.resize(length);
  return {std::move(text), std::move(encoding)};
}

}  // namespace

Decoded decode(std::string_view bytes, std::string_view declared) {
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &mark, &status);
  if (marked != nullptr && bytes[0] != '+')
    return convert(bytes.substr(mark), marked);  // Not UTF-7.

  // UTF-16 and ISO-2022 can pass for UTF-8, but for their NUL and ESC bytes.
  const auto lacks = [&](char byte) { return bytes.find(byte) == std::string_view::npos; };
  if (is_utf8(bytes) && lacks('\0') && lacks('\x1B')) return {std::string(bytes), "UTF-8"};

  std::string encoding = web_meaning(declared);
  if (encoding.empty()) encoding = web_meaning(declared_charset(bytes));
  // Whatever said so was readable as ASCII.
  if (encoding.starts_with("UTF-16") && lacks('\0')) encoding = "UTF-8";
  if (encoding.empty()) encoding = detect(telling_parts(bytes));
  return convert(bytes, std::move(encoding));
}

}  // namespace sang
