#include <gmock/gmock.h>

#include <string>

#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

using testing::IsSupersetOf;

std::string megabyte_of(std::string_view unit) {
  std::string text;
  while (text.size() < std::size_t{1} << 20) text += unit;
  return text;
}

TEST(Scripts, ChineseIsCutIntoWords) {
  EXPECT_THAT(terms("我们喜欢学习中文"), IsSupersetOf({"我们", "喜欢", "学习", "中文"}));
}

TEST(Scripts, JapaneseIsCutIntoWords) {
  EXPECT_THAT(terms("東京でコーヒーを飲む"), IsSupersetOf({"東京", "コーヒー", "飲む"}));
}

TEST(Scripts, ThaiIsCutIntoWords) {
  EXPECT_THAT(terms("ฉันชอบกินข้าว"), IsSupersetOf({"ฉัน", "ชอบ", "กิน", "ข้าว"}));
}

TEST(Scripts, ThaiSaraAmSurvivesFolding) {
  EXPECT_THAT(terms("ตำรวจดื่มน้ำ"), IsSupersetOf({"ตำรวจ", "ดื่ม", "น้ำ"}));
}

TEST(Scripts, IndicWordsKeepTheirVowelSigns) {
  EXPECT_EQ(terms("दिन, दान, हिन्दी, தமிழ், বাংলা"),
            (Strings{"दिन", "दान", "हिन्दी", "தமிழ்", "বাংলা"}));
}

TEST(Scripts, TheWritersSpellingIsKeptInTheText) {
  const std::string text = "Hoà và hòa, \u00D0à Nẵng, vie\u0323\u0302t, tóan, ＡＢＣ";
  EXPECT_EQ(main_text(read_document(text)), text);
}

TEST(Megabyte, OfOneWordIsDroppedAndItsNeighborsKept) {
  for (const char* unit : {"a", "ệ", "Ö", "eä"}) {
    EXPECT_EQ(terms("rice " + megabyte_of(unit) + " corn"), (Strings{"rice", "corn"})) << unit;
  }
}

TEST(Megabyte, OfCombiningMarksIsCutToThirty) {
  std::string kept = "x";
  for (int i = 0; i < 15; ++i) kept += "\u0301\u0323";
  EXPECT_EQ(terms("rice x" + megabyte_of("\u0301\u0323") + " corn"),
            terms("rice " + kept + " corn"));
  EXPECT_THAT(terms("rice " + kept + " corn"), IsSupersetOf({"rice", "corn"}));
}

TEST(Megabyte, OfChineseWithNoBreakIsCutIntoWords) {
  EXPECT_EQ(terms(megabyte_of("我们喜欢")), (Strings{"我们", "喜欢", "我们 喜欢", "喜欢 我们"}));
}

TEST(Megabyte, OfOneOldWordIsRepairedThroughout) {
  EXPECT_EQ(terms(megabyte_of("ViÖt ")), (Strings{"việt", "việt việt"}));
}

}  // namespace
}  // namespace sang::test
