#include <gmock/gmock.h>

#include <string>

#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

void expect_one_term(const Strings& spellings, const std::string& term) {
  for (const std::string& spelling : spellings)
    EXPECT_EQ(all_terms(spelling), Strings{term}) << spelling;
}

std::string language_of(std::string_view bytes) {
  Analyzer analyzer({});
  analyzer.analyze(read_document(bytes));
  return std::string(analyzer.language());
}

TEST(Vietnamese, ComposedAndDecomposedGiveOneTerm) {
  expect_one_term({"vi\u1EC7t", "vie\u0323\u0302t", "vi\u00EA\u0323t"}, "việt");
}

TEST(Vietnamese, MarksMayComeInEitherOrder) {
  expect_one_term({"tie\u0302\u0301ng", "tie\u0301\u0302ng"}, "tiếng");
  expect_one_term({"na\u0306\u0301ng", "na\u0301\u0306ng"}, "nắng");
  expect_one_term({"pho\u031B\u0309", "pho\u0309\u031B"}, "phở");
}

TEST(Vietnamese, OldAndNewTonePlacementGiveOneTerm) {
  expect_one_term({"hòa", "hoà"}, "hòa");
  expect_one_term({"thủy", "thuỷ"}, "thủy");
  expect_one_term({"khỏe", "khoẻ"}, "khỏe");
}

TEST(Vietnamese, AToneOnTheWrongVowelIsMoved) {
  expect_one_term({"tóan", "toán"}, "toán");
  expect_one_term({"ngừơi", "ngươì"}, "người");
  expect_one_term({"qúa", "quá"}, "quá");
  expect_one_term({"gía", "giá"}, "giá");
  expect_one_term({"muà", "mùa"}, "mùa");
}

TEST(Vietnamese, EthIsReadAsDWithStroke) { expect_one_term({"\u00D0à", "\u0110à", "đà"}, "đà"); }

TEST(Vietnamese, CaseDoesNotMatter) { expect_one_term({"ĐƯỜNG", "Đường", "đƯờNg"}, "đường"); }

TEST(Vietnamese, TonesStay) {
  EXPECT_EQ(all_terms("ma, má, mà, mả, mã, mạ"), (Strings{"ma", "má", "mà", "mả", "mã", "mạ"}));
}

TEST(Vietnamese, AccentsOfOtherLanguagesStayWhereTheyAre) {
  EXPECT_EQ(all_terms("café, résumé, niño"), (Strings{"café", "résumé", "niño"}));
}

TEST(Vietnamese, OneLetterSyllablesAreWords) {
  EXPECT_EQ(terms("y tế, ô tô, Ý"), (Strings{"y", "tế", "ô", "tô", "ý", "y tế", "ô tô"}));
}

TEST(Vietnamese, AdjacentSyllablesArePairs) {
  EXPECT_EQ(terms("bóng đá nữ"), (Strings{"bóng", "đá", "nữ", "bóng đá", "đá nữ"}));
}

TEST(Vietnamese, NoPairCrossesASentenceOrABlock) {
  for (const char* text : {"bóng. Đá", "bóng… đá", "bóng\n\nđá", "<p>bóng</p><p>đá</p>",
                           "<table><tr><td>bóng<td>đá</table>"}) {
    EXPECT_EQ(terms(text), (Strings{"bóng", "đá"})) << text;
  }
}

TEST(Vietnamese, HyphenUnderscoreAndNoBreakSpaceAreSpaces) {
  for (const char* text :
       {"niết-bàn", "niết_bàn", "niết\u00A0bàn", "<p>niết&nbsp;<b>bàn</b></p>"}) {
    EXPECT_EQ(terms(text), (Strings{"niết", "bàn", "niết bàn"})) << text;
  }
}

TEST(Vietnamese, ASoftHyphenIsNothing) { expect_one_term({"ngh\u00ADiêng"}, "nghiêng"); }

TEST(Vietnamese, AZeroWidthSpacePartsWords) { EXPECT_EQ(terms("bóng\u200Bđá"), terms("bóng đá")); }

TEST(Vietnamese, PairsAreFormedBeforeStopwordsGo) {
  EXPECT_EQ(terms("thể thao"), (Strings{"thao", "thể thao"}));
  EXPECT_THAT(terms("lúa và ngô"), Not(Contains("lúa ngô")));
}

TEST(Vietnamese, APairGoesIfListedOrIfBothHalvesAreStopwords) {
  EXPECT_EQ(terms("có thể"), Strings());
  EXPECT_EQ(terms("đã được"), Strings());
  EXPECT_EQ(terms("tuy nhiên"), Strings{"nhiên"});
}

TEST(Vietnamese, BothStoplistsApplyEverywhere) {
  EXPECT_THAT(terms("Bài hát with lời mới của nhóm nhạc trẻ"), Not(Contains("with")));
  EXPECT_THAT(terms("The word của is found in most of these stories"), Not(Contains("của")));
}

TEST(Vietnamese, AStopwordOfOneLanguageStaysInTheOther) {
  EXPECT_THAT(terms("Mỏ than rất to, xưởng in ở Hội An"), IsSupersetOf({"than", "to", "in", "an"}));
  EXPECT_THAT(terms("Flying is faster than driving to an island in winter"),
              testing::Each(Not(testing::AnyOf("than", "to", "in", "an"))));
}

TEST(Vietnamese, EachBlockHasItsOwnLanguage) {
  const Strings found = terms("<p>Giá than tăng mạnh</p><p>Prices are rising in the north</p>");
  EXPECT_THAT(found, Contains("than"));
  EXPECT_THAT(found, Not(Contains("in")));
}

TEST(Vietnamese, ItIsKnownWithoutDiacritics) {
  EXPECT_EQ(language_of("gia than trong nuoc tang manh"), "vi");
  EXPECT_THAT(terms("gia than trong nuoc tang manh"), Contains("than"));
}

TEST(Vietnamese, TheLangAttributeIsNotBelieved) {
  EXPECT_EQ(language_of("<html lang=en><p>Giá gạo tăng mạnh trong tuần</p>"), "vi");
  EXPECT_EQ(language_of("<html lang=vi><p>The price of rice rose this week</p>"), "en");
  EXPECT_EQ(language_of("Цена риса выросла"), "");
}

TEST(Vietnamese, NamesAndAcronymsAreOnNeitherList) {
  for (const std::string sentence :
       {"These are the words that matter: ", "Đây là những chữ quan trọng của bài viết này: "}) {
    EXPECT_THAT(terms(sentence + "AI, Anh, IT, US, WHO"),
                IsSupersetOf({"ai", "anh", "it", "us", "who"}));
  }
}

}  // namespace
}  // namespace sang::test
