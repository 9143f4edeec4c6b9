#include "ingest/charset.h"

#include <absl/strings/ascii.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <boost/locale/encoding.hpp>
#include <map>
#include <memory>
#include <utility>

#include "ingest/html/page.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

// ICU converts by way of this, so text that is in it has only half as far to go.
constexpr std::string_view kIcusOwn = U_IS_BIG_ENDIAN ? "UTF-16BE" : "UTF-16LE";

icu::LocalUConverterPointer open_converter(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return icu::LocalUConverterPointer(name.empty() ? nullptr : ucnv_open(name.c_str(), &status));
}

// ICU's own name for a charset, which covers all its aliases. Nothing if it has no such charset.
std::string icu_name(const std::string& label) {
  const auto converter = open_converter(label);
  UErrorCode status = U_ZERO_ERROR;
  return converter.isValid() ? ucnv_getName(converter.getAlias(), &status) : "";
}

// The charset that browsers mean by a label, or nothing if they know none.
std::string web_meaning(const std::string& label) {
  if (label.empty()) return {};
  static const std::map<std::string, std::string> meanings{
      {icu_name("ISO-8859-1"), kWestern},
      {icu_name("US-ASCII"), kWestern},
      {icu_name("ISO-8859-9"), "windows-1254"},
      {icu_name("ISO-8859-11"), "windows-874"},
      {icu_name("GB2312"), "GB18030"},
      {icu_name("GBK"), "GB18030"},
      {icu_name("EUC-KR"), "windows-949"},
      {icu_name("windows-1258"), "windows-1258"},
      {"UTF-8", "UTF-8"},
      {"UTF-16", "UTF-16LE"},
      {"UTF-16LE", "UTF-16LE"},
      {"UTF-16BE", "UTF-16BE"}};
  const std::string lower = absl::AsciiStrToLower(label);
  if (lower.contains("viscii")) return kViscii;
  if (lower.contains("tcvn")) return kTcvn;

  const std::string name = icu_name(label);
  if (name.empty()) return {};
  if (const auto known = meanings.find(name); known != meanings.end()) return known->second;
  // The web has no EBCDIC, UTF-7 or UTF-32, in which markup does not read as itself.
  constexpr std::string_view kMarkup = "<a b+c>";
  return convert(kMarkup, label).text == kMarkup ? label : "";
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

// The detector's label for `bytes`, or nothing.
std::string detect(std::string_view bytes) {
  const std::string sample = telling_parts(bytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_enableInputFilter(detector.getAlias(), 1);
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr) return {};
  const std::string name = ucsdet_getName(match, &status);
  // Any bytes may earn UTF-16 this confidence, and binary read that way passes for Chinese.
  constexpr int kByChance = 30;
  return name.starts_with("UTF-16") && ucsdet_getConfidence(match, &status) <= kByChance ? ""
                                                                                         : name;
}

std::string convert_with_boost(std::string_view bytes, const std::string& encoding) {
  try {
    return boost::locale::conv::to_utf<char>(bytes.data(), bytes.data() + bytes.size(), encoding);
  } catch (const boost::locale::conv::invalid_charset_error&) {
    throw Error("this system's iconv cannot read " + encoding);
  }
}

std::string convert_with_icu(std::string_view bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const int size = static_cast<int>(bytes.size());
  // No charset makes more than two UTF-16 units of a byte, and a unit takes three bytes at most.
  const auto units = std::make_unique_for_overwrite<UChar[]>(2 * size + 1);
  int count = size / 2;
  if (encoding == kIcusOwn && size % 2 == 0) {
    std::ranges::copy(bytes, reinterpret_cast<char*>(units.get()));
  } else {
    count = ucnv_toUChars(open_converter(encoding).getAlias(), units.get(), 2 * size + 1,
                          bytes.data(), size, &status);
  }
  std::string text;
  text.resize_and_overwrite(3UZ * count, [&](char* out, std::size_t) {
    int length = 0;
    u_strToUTF8WithSub(out, 3 * count, &length, units.get(), count, 0xFFFD, nullptr, &status);
    return length;
  });
  if (U_FAILURE(status)) throw Error("it cannot be read as " + encoding);
  return text;
}

}  // namespace

Decoded convert(std::string_view bytes, std::string encoding) {
  if (encoding == "UTF-8") return {to_valid_utf8(bytes), std::move(encoding)};
  const bool icu_lacks_it = encoding == kViscii || encoding == kTcvn;
  return {icu_lacks_it ? convert_with_boost(bytes, encoding) : convert_with_icu(bytes, encoding),
          std::move(encoding)};
}

Decoded decode(std::string_view bytes, std::string_view declared) {
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &mark, &status);
  // The mark of UTF-7, "+/v8", is also plain ASCII.
  if (marked != nullptr && marked != std::string_view("UTF-7"))
    return convert(bytes.substr(mark), marked);

  // UTF-16 and ISO-2022 can pass for UTF-8, but for their NUL and ESC bytes.
  if (is_utf8(bytes) && !bytes.contains('\0') && !bytes.contains('\x1B'))
    return {std::string(bytes), "UTF-8"};

  std::string encoding = web_meaning(std::string(declared));
  if (encoding.empty()) encoding = web_meaning(std::string(declared_charset(bytes)));
  // Whatever said so was readable as ASCII.
  if (encoding.starts_with("UTF-16") && !bytes.contains('\0')) encoding = "UTF-8";
  if (encoding.empty()) encoding = web_meaning(detect(bytes));
  return convert(bytes, encoding.empty() ? kWestern : encoding);
}

}  // namespace sang
