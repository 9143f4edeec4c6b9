#include <gtest/gtest.h>

#include <string>

#include "ingest/read.h"
#include "ingest/unicode.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Charset, Utf8NeedsNoDeclaration) {
  EXPECT_EQ(text_of("Tiếng Việt"), "Tiếng Việt");
  EXPECT_EQ(read_document("Tiếng Việt").encoding, "UTF-8");
}

TEST(Charset, ByteOrderMarkIsNotText) { EXPECT_EQ(text_of("\xEF\xBB\xBFphở"), "phở"); }

TEST(Charset, Utf16IsReadInEitherByteOrder) {
  for (const bool big_endian : {false, true}) {
    const Document document = read_document(utf16(u"\uFEFF<p>Việt 😀</p>", big_endian));
    EXPECT_EQ(main_text(document), "Việt 😀");
    EXPECT_EQ(document.encoding, big_endian ? "UTF-16BE" : "UTF-16LE");
  }
}

TEST(Charset, Utf16IsKnownWithoutItsMark) {
  EXPECT_EQ(text_of(utf16(u"The harvest came early this year.", false)),
            "The harvest came early this year.");
}

TEST(Charset, DeclarationInThePageIsObeyed) {
  EXPECT_EQ(text_of("<meta charset=windows-1251><p>\xEC\xE8\xF0</p>"), "мир");
  EXPECT_EQ(text_of("<meta charset=shift_jis><p>\x93\xFA\x96\x7B</p>"), "日本");
}

TEST(Charset, Latin1AndAsciiLabelsMeanWindows1252) {
  for (const std::string label : {"iso-8859-1", "latin1", "us-ascii"}) {
    const Document page = read_document("<meta charset=" + label + "><p>\x93t\xE9\x94 \x80</p>");
    EXPECT_EQ(main_text(page), "“té” €") << label;
    EXPECT_EQ(page.encoding, "windows-1252") << label;
  }
}

TEST(Charset, Windows1258GivesCombiningTones) {
  EXPECT_EQ(composed(text_of("<meta charset=windows-1258><p>Vi\xEA\xF2t</p>")), "Việt");
}

TEST(Charset, ValidUtf8WinsOverAWrongDeclaration) {
  EXPECT_EQ(text_of("<meta charset=iso-8859-1><p>Hà Nội</p>"), "Hà Nội");
}

TEST(Charset, HttpHeaderWinsOverThePage) {
  EXPECT_EQ(text_of("HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=windows-1251\r\n\r\n"
                    "<meta charset=iso-8859-1><p>\xEC\xE8\xF0</p>"),
            "мир");
}

TEST(Charset, DamagedUtf8KeepsTheRest) {
  EXPECT_EQ(text_of("<meta charset=utf-8><p>Hà \xFF Nội</p>"), "Hà \uFFFD Nội");
}

TEST(Charset, UnknownLabelIsIgnored) {
  EXPECT_EQ(text_of("<meta charset=nonsense><p>The caf\xE9 on the corner is open all night</p>"),
            "The café on the corner is open all night");
}

}  // namespace
}  // namespace sang::test
