#include <gmock/gmock.h>

#include <ostream>
#include <string>

#include "ingest/charset.h"
#include "ingest/unicode.h"
#include "tests/fixtures/terms.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

// The samples are model-written. Their bytes come from glibc's iconv and, for VNI, GNU recode.
const std::string kSentence = "Đội tuyển Việt Nam thắng trận ở Hà Nội, và người dân đổ ra đường.";
const std::string kTopic = "Việt Nam";

struct Encoded {
  std::string name;
  std::string sentence;
  std::string topic;
};

void PrintTo(const Encoded& encoded, std::ostream* out) { *out << encoded.name; }

const Encoded kTcvn3{"TCVN3",
                     "\247\351i tuy\323n Vi\326t Nam th\276ng tr\313n \353 H\265 N\351i, v\265 "
                     "ng\255\352i d\251n \256\346 ra \256\255\352ng.",
                     "Vi\326t Nam"};
const Encoded kVni{"VNI",
                   "\321o\344i tuye\345n Vie\344t Nam tha\351ng tra\344n \364\373 Ha\370 No\344i, "
                   "va\370 ng\366\364\370i da\342n \361o\345 ra \361\366\364\370ng.",
                   "Vie\344t Nam"};
const Encoded kInViscii{"VISCII",
                        "\320\265i tuy\254n Vi\256t Nam th\241ng tr\247n \267 H\340 N\265i, v\340 "
                        "ng\337\266i d\342n \360\261 ra \360\337\266ng.",
                        "Vi\256t Nam"};
const Encoded kWindows1258{
    "windows-1258",
    "\320\364\362i tuy\352\322n Vi\352\362t Nam th\343\354ng tr\342\362n \365\322 H\340 "
    "N\364\362i, v\340 ng\375\365\314i d\342n \360\364\322 ra \360\375\365\314ng.",
    "Vi\352\362t Nam"};

// As a program would save `bytes` that took them for windows-1252.
std::string mangled(std::string_view bytes) { return convert(bytes, kWestern).text; }

std::string composed_text_of(std::string_view bytes) {
  return composed(main_text(read_document(bytes)));
}

class OldEncoding : public Workspace, public testing::WithParamInterface<Encoded> {
 protected:
  std::vector<Text> texts_of(const Input& input) {
    std::vector<Text> texts;
    database_.text(input, {}, [&](const Text& text) { texts.push_back(text); });
    return texts;
  }

  const std::string sentence_ = GetParam().sentence;
  const std::string topic_ = GetParam().topic;
};

INSTANTIATE_TEST_SUITE_P(Each, OldEncoding, testing::Values(kTcvn3, kVni, kInViscii, kWindows1258));

TEST(OldCapitals, OneLineIsRepaired) {
  const std::string line = "ĐỘI TUYỂN VIỆT NAM GIÀNH CHIẾN THẮNG Ở TRẬN CHUNG KẾT";
  EXPECT_EQ(
      composed_text_of(
          "\247\227I TUY\315N VI\214T NAM GI\200NH CHI\332N TH\300NG \231 TR\206N CHUNG K\332T"),
      line);
  EXPECT_EQ(
      composed_text_of(
          "\320\223I TUY\214N VI\216T NAM GI\300NH CHI\212N TH\201NG \227 TR\207N CHUNG K\212T"),
      line);
  for (const char* western : {"L’ŒUVRE À 5 M€ — CŒUR", "SAVE MON€Y NOW", "ŠKODA ŽIŽKOV"})
    EXPECT_EQ(composed_text_of(western), western);
}

TEST_P(OldEncoding, RawBytesAreReadAndNamed) {
  EXPECT_EQ(composed_text_of(sentence_), kSentence);
  EXPECT_EQ(read_document(sentence_).encoding, GetParam().name);
}

TEST_P(OldEncoding, WhatThePageDeclaresDoesNotMatter) {
  for (const std::string label : {"", "iso-8859-1", "utf-8", "x-user-defined", "windows-1258"}) {
    EXPECT_EQ(composed_text_of("<meta charset='" + label + "'><p>" + sentence_), kSentence)
        << label;
  }
}

TEST_P(OldEncoding, NorDoesTheFont) {
  for (const std::string tag : {"<font face='.VnTime'>", "<font face=VNI-Times>",
                                "<span style='font-family:.VnArial'>", "<font face=Arial>"}) {
    const std::string start = "<p>" + tag;
    EXPECT_EQ(composed_text_of(start + sentence_), kSentence) << tag;
    EXPECT_EQ(composed_text_of(start + kSentence), kSentence) << tag;
  }
}

TEST_P(OldEncoding, MangledIntoUtf8ItIsRepaired) {
  EXPECT_EQ(composed_text_of(mangled(sentence_)), kSentence);
  EXPECT_EQ(read_document(mangled(sentence_)).encoding, GetParam().name + " in UTF-8");
}

TEST_P(OldEncoding, WrittenAsCharacterReferencesItIsRepaired) {
  std::string page = "<p>";
  for (const unsigned char byte : sentence_) page += "&#" + std::to_string(byte) + ";";
  EXPECT_EQ(composed_text_of(page), kSentence);
}

TEST_P(OldEncoding, UnicodeAndFrenchBesideItStay) {
  const std::string others = "Hoà bình và cá khô ở Huế.\nLe café où il est allé après Noël.\n";
  EXPECT_EQ(composed_text_of(others + "\n" + mangled(sentence_)), others + kSentence);
}

TEST_P(OldEncoding, RawBytesMayStandBesideUnicodeReferences) {
  EXPECT_EQ(composed_text_of("<p>Gi&aacute; g&#7841;o</p><p>" + sentence_),
            "Giá gạo\n" + kSentence);
}

TEST_P(OldEncoding, APageSavedAsMhtmlIsRead) {
  EXPECT_EQ(composed_text_of("Content-Type: text/html\nContent-Location: http://a.example/\n"
                             "Content-Transfer-Encoding: 8bit\n\n<p>" +
                             sentence_),
            kSentence);
}

TEST_P(OldEncoding, LinksKeepTheirWords) {
  const Document page = read_document("<p>" + sentence_ + " <a href=/a>" + topic_ + "</a> 24h");
  const Link& link = page.links.at(0);
  EXPECT_EQ(composed(page.text.substr(link.begin, link.end - link.begin)), kTopic);
}

TEST_P(OldEncoding, AQueryIsReadLikeAFile) {
  for (const std::string& query : {sentence_, mangled(sentence_)}) {
    EXPECT_THAT(texts_of({.texts = {query}}).at(0).terms, Contains("đội tuyển"));
  }
}

TEST_P(OldEncoding, RecordsAreReadWithTheirTitlesAndLabels) {
  const std::string csv = "label,title,text\n" + topic_ + "," + topic_ + ",\"" + sentence_ + "\"\n";
  const std::string tsv = "label\ttitle\ttext\n" + topic_ + "\t" + topic_ + "\t" + sentence_ + "\n";
  const std::string json =
      R"({"label":")" + topic_ + R"(","title":")" + topic_ + R"(","text":")" + sentence_ + "\"}\n";
  for (const auto& [name, bytes] : {std::pair("a.csv", csv), {"a.tsv", tsv}, {"a.jsonl", json}}) {
    write(fs::path("files/raw") / name, bytes);
    write(fs::path("files/mangled") / name, mangled(bytes));
  }
  const std::vector<Text> texts = texts_of(input("files"));
  ASSERT_EQ(texts.size(), 6);
  for (const Text& text : texts) {
    EXPECT_EQ(composed(text.title), kTopic);
    EXPECT_THAT(composed(text.text), HasSubstr(kSentence));
  }
  EXPECT_EQ(index("files").labels, (Counts{{kTopic, 6}}));
}

TEST(OldEncodings, TwoWordsAreEnough) {
  for (const char* text : {"Vieät Nam", "ViÖt Nam", "Viá»‡t Nam"})
    EXPECT_EQ(composed_text_of(text), "Việt Nam");
}

TEST(OldEncodings, Utf8MangledOnceOrTwiceIsRepaired) {
  EXPECT_EQ(composed_text_of(mangled(kSentence)), kSentence);
  EXPECT_EQ(composed_text_of(mangled(mangled(kSentence))), kSentence);
}

TEST(OldEncodings, OnePageMayHoldSeveral) {
  const Document page = read_document("<p>" + kTcvn3.sentence + "<p>" + kVni.sentence);
  EXPECT_EQ(page.text, kSentence + "\n" + kSentence);
  EXPECT_EQ(page.encoding, "TCVN3 + VNI");
}

TEST(OldEncodings, AbcCapitalsAreSmallLettersInAnotherFont) {
  EXPECT_EQ(composed_text_of("<p><font face=.VnTimeH>Céng hßa x· héi</font>"), "Cộng hòa xã hội");
  EXPECT_EQ(composed_text_of("<p><font face=.VnTimeH>VIÖT NAM Vµ Hµ NéI</font>"),
            "VIỆT NAM VÀ HÀ NỘI");
}

TEST(OldEncodings, AStrayToneIsNotTakenForOne) {
  const std::string text = "Ông ngả mũ chaò một cách khiêm tốn, rôì ngôì xuống.";
  EXPECT_EQ(composed_text_of(text), text);
}

TEST(OldEncodings, NorIsAUnit) {
  const std::string text = "Trời nóng tới 40ºC, ảnh rộng 2080H×1560V.";
  EXPECT_EQ(composed_text_of(text), text);
}

TEST(OldEncodings, OneStrayWordInUnicodeIsRepaired) {
  EXPECT_EQ(composed_text_of("Đội tuyển đã giaønh chiến thắng."),
            "Đội tuyển đã giành chiến thắng.");
}

TEST(OldEncodings, OtherLanguagesAreUntouched) {
  for (const std::string text :
       {"L'été dernier, la société créée à Noël a reçu un maïs thaï. Où êtes-vous allés ?",
        "Die Größe der Bäume hängt vom Öl ab; für Müller wäre das schön, hört man.",
        "¿Cuántos años tenía el niño? Aún no sé qué país leía él, ¡caña y ñu!",
        "Não há pão nem limões; você pôs a maçã lá, à mão, e o avô vê três põe.",
        "Hon går på en lång väg, så får vi två små öar.", "5 µm, 20 °C, 3 m², ½ × ¼, © 2004",
        "copier «\u00A0%s\u00A0»\u00A0en «\u00A0%s\u00A0»", "Format %s×%s", "thaï", "Noël",
        "Citroën", "Moët", "aún", "país"}) {
    EXPECT_EQ(composed_text_of(text), text);
    EXPECT_EQ(composed_text_of("<p><font face=VNI-Times>" + text), text);
  }
}

}  // namespace
}  // namespace sang::test
