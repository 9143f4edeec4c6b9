#include <gmock/gmock.h>

#include "sang/error.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Analysis with_synonyms(const std::string& lines) { return {.stopwords = "", .synonyms = lines}; }

TEST(Stemming, FormsOfAWordAreOneTerm) {
  EXPECT_THAT(terms("connected, connecting, connections", {.stemmer = "english"}),
              ElementsAre("connect"));
  EXPECT_THAT(terms("chevaux, cheval", {.stemmer = "french"}), ElementsAre("cheval"));
}

TEST(Stemming, LeavesVietnameseAlone) {
  // Snowball would make "thui" of "thuy".
  EXPECT_EQ(terms("thuy tinh, thủy tinh", {.stemmer = "english"}), terms("thuy tinh, thủy tinh"));
}

TEST(Stemming, ShortWordsThatDifferInOneBitStayApart) {
  EXPECT_THAT(terms("án, áo", {.stemmer = "english"}), ElementsAre("án", "áo"));
}

TEST(Stemming, StopwordsAreKnownAsTheyAreWritten) {
  const Analysis analysis{.stopwords = "will\nrunning shoes", .stemmer = "english"};
  EXPECT_THAT(terms("will, willing", analysis), ElementsAre("will"));
  EXPECT_THAT(terms("will", analysis), ElementsAre());
  EXPECT_THAT(terms("running shoes", analysis), ElementsAre("run", "shoe"));
}

TEST(Stemming, AnUnknownLanguageListsTheKnown) {
  EXPECT_THAT([] { Analyzer({.stemmer = "klingon"}); }, ThrowsMessage<Error>(HasSubstr("english")));
}

TEST(Synonyms, EachStandsForTheFirst) {
  const Analysis analysis =
      with_synonyms("# cars\r\nô tô, Xe hơi, ôtô\r\n\r\nsoccer, footy => football\r\n");
  EXPECT_EQ(terms("mua xe hơi cũ", analysis), all_terms("mua ô tô cũ"));
  EXPECT_EQ(terms("mua ôtô cũ", analysis), all_terms("mua ô tô cũ"));
  EXPECT_EQ(terms("Footy match", analysis), all_terms("football match"));
}

TEST(Synonyms, TheLongestPhraseWinsAndIsNotReplacedAgain) {
  const Analysis analysis = with_synonyms("york => town\nnew york => nyc\nnyc => city");
  EXPECT_EQ(terms("new york; old york", analysis), all_terms("nyc; old town"));
}

TEST(Synonyms, APhraseCrossesOnlyThePunctuationThatItHas) {
  const Analysis analysis = with_synonyms("saigon, TP.HCM, hồ chí minh");
  EXPECT_THAT(terms("ở TP.HCM", analysis), Contains("saigon"));
  EXPECT_THAT(terms("bên hồ. Chí Minh", analysis), Not(Contains("saigon")));
}

TEST(Synonyms, MatchEveryFormWhenStemming) {
  EXPECT_THAT(terms("automobiles", {.synonyms = "car, automobile", .stemmer = "english"}),
              ElementsAre("car"));
}

TEST(Synonyms, ALineThatIsNoRuleIsNamed) {
  for (const char* line : {"alone", "a => b, c", "=> b", "a => b => c"}) {
    EXPECT_THAT([&] { Analyzer(with_synonyms(std::string("x, y\n") + line)); },
                ThrowsMessage<Error>(HasSubstr("line 2")))
        << line;
  }
}

TEST(PlainText, TerminalColorsAreNotText) {
  EXPECT_THAT(all_terms("\x1B[1;32mgreen\x1B[0m"), ElementsAre("green"));
}

}  // namespace
}  // namespace sang::test
