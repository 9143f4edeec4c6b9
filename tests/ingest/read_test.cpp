#include <gtest/gtest.h>

#include <random>
#include <string>

#include "ingest/read.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

using namespace std::string_literals;

TEST(Read, AFragmentIsHtml) { EXPECT_EQ(text_of("<p>one</p><p>t<b>w</b>o</p>"), "one\ntwo"); }

TEST(Read, AngleBracketsInPlainTextStay) {
  EXPECT_EQ(text_of("write to <ann@example.org>"), "write to <ann@example.org>");
}

TEST(Read, HttpHeadersAreNotText) {
  EXPECT_EQ(text_of("HTTP/1.0 200 OK\r\nServer: x\r\n\r\n<p>body</p>"), "body");
}

TEST(Read, HttpHeadersAreKnownWithoutTheStatusLine) {
  EXPECT_EQ(text_of("MIME-Version: 1.0\nServer: CERN/3.0\nContent-Type: text/html\n\nbody"),
            "body");
}

TEST(Read, MailHeadersStayAndTheSubjectIsTheTitle) {
  const Document mail = read_document("From: ann\nSubject: rice\nContent-Type: text/plain\n\nbody");
  EXPECT_EQ(main_text(mail), "From: ann\nSubject: rice\nContent-Type: text/plain\nbody");
  EXPECT_EQ(title_of(mail), "Subject: rice");
}

TEST(Read, AFirstLineWithAColonIsNoHeader) {
  EXPECT_EQ(text_of("Note: buy rice\n\nsoon"), "Note: buy rice\nsoon");
}

TEST(Read, EveryKindOfLineEndReadsAlike) {
  for (const char* text :
       {"one\ntwo\n\nthree\n", "one\r\ntwo\r\n\r\nthree\r\n", "one\rtwo\r\rthree\r"}) {
    EXPECT_EQ(text_of(text), "one\ntwo\nthree");
  }
}

TEST(Read, WrappedLinesAreOneParagraph) {
  EXPECT_EQ(read_document("the farmers of the delta bring in their\r\nrice in May").blocks.size(),
            1U);
}

TEST(Read, NothingIsAnEmptyDocument) {
  EXPECT_EQ(text_of(""), "");
  EXPECT_EQ(title_of(read_document("")), "");
  EXPECT_EQ(terms(" \n "), Strings());
}

TEST(Read, BinaryIsRefused) {
  const std::string png = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0"s;
  EXPECT_TRUE(fails([&] { return read_document(png); }, "binary"));
  EXPECT_TRUE(fails([] { return read_document(std::string(4096, '\0')); }, "binary"));
}

TEST(Read, ATableOfSmallNumbersIsNotTakenForUtf32) {
  EXPECT_TRUE(fails([] { return read_document("\0\1\2\3\0\4\5\6\0\0\0\0"s); }, "binary"));
}

TEST(Read, RandomBytesAreRefused) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    std::string bytes(3000, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random());
    ASSERT_TRUE(fails([&] { return read_document(bytes); }, "binary")) << round;
  }
}

TEST(Read, ColouredLogsAreText) {
  EXPECT_NO_THROW(static_cast<void>(read_document("\x1B[31mred\x1B[0m \x1B[32mgreen\x1B[0m")));
}

TEST(Read, ColoursAreDroppedFromEveryFormatOfText) {
  const std::string text = "\x1B[32mgreen\x1B(B\x1B[m café";
  EXPECT_EQ(main_text(read_document(text)), "green café");
  EXPECT_EQ(main_text(read_document(text, "a.md")), "green café");
  EXPECT_EQ(main_text(read_document("<html><p>" + text)), "green café");
}

TEST(Read, AColourCodeThatIsCutShortTakesNoLetterWithIt) {
  EXPECT_EQ(read_document("\uFEFFred \x1B[3đỏ").text, "red đỏ");
}

TEST(Read, TheSizeLimitIsNamed) {
  EXPECT_NO_THROW(check_document_size(kMaxDocumentBytes));
  EXPECT_TRUE(fails([] { check_document_size(kMaxDocumentBytes + 1); }, "64 MiB"));
}

TEST(Read, TitleFallsBackToTheHeadingAndThenTheBody) {
  EXPECT_EQ(title_of(read_document("<title>T</title><p>B</p><h1>H</h1>")), "T");
  EXPECT_EQ(title_of(read_document("<p>B</p><h1>H</h1>")), "H");
  EXPECT_EQ(title_of(read_document("<p>B</p><p>C</p>")), "B");
}

}  // namespace
}  // namespace sang::test
