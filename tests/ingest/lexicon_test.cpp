#include <gtest/gtest.h>

#include <memory>
#include <random>
#include <set>
#include <string>
#include <utility>

#include "ingest/terms/words.h"
#include "tests/fixtures/targets.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

// Each word, and whether it makes no pair with the one before.
using Split = std::vector<std::pair<std::string, bool>>;

std::string mixed_text(std::mt19937& random) {
  static const Strings pieces{" ",
                              " ",
                              " ",
                              " ",
                              " ",
                              " ",
                              "  ",
                              "-",
                              "_",
                              ".",
                              ", ",
                              "'",
                              "’",
                              "'s",
                              "\t",
                              "\n",
                              "\"",
                              "/",
                              "<",
                              "=",
                              "@",
                              "[",
                              "`",
                              "{",
                              "\x7F",
                              "a",
                              "Z",
                              "the",
                              "Rice",
                              "x86",
                              "2024",
                              "hoà",
                              "HÒA",
                              "\u00D0à",
                              "người",
                              "vie\u0323\u0302t",
                              "qúa",
                              "\u0301",
                              "\u0302",
                              "\u0338",
                              "\u00A0",
                              "\u00AD",
                              "\u200B",
                              "\u200D",
                              "\uFEFF",
                              "‐",
                              "–",
                              "…",
                              "™",
                              "½",
                              "ﬁ",
                              "ß",
                              "İ",
                              "Ａ",
                              "´",
                              "Москва",
                              "ΟΔΟΣ",
                              "中文分词",
                              "カタカナ",
                              "ภาษาไทย",
                              "한국어",
                              "عربي",
                              "😀",
                              "sixteenbyteslong",
                              "seventeenbytelong",
                              std::string(61, 'k'),
                              std::string(97, 'w')};
  std::string text;
  for (std::size_t left = random() % 80; left > 0; --left) text += pieces[random() % pieces.size()];
  return text;
}

Split by_definition(std::string_view text) {
  Split split;
  for (const Word& word : split_words(text).words) {
    split.emplace_back(word.spelling, word.after_break || split.empty());
  }
  return split;
}

Split by_lexicon(std::string_view text, Lexicon& lexicon) {
  Runs runs;
  runs.cut(text);
  std::vector<Token> tokens;
  lexicon.tokenize(runs, 0, runs.size(), tokens);
  Split split;
  for (const Token& token : tokens)
    split.emplace_back(lexicon.spelling(token.word), token.after_break);
  return split;
}

Document one_block(const std::string& text) {
  Document document{.text = text};
  if (!text.empty()) document.blocks.push_back({0, static_cast<std::uint32_t>(text.size())});
  return document;
}

std::multiset<std::string> occurrences(const HashVector& vector) {
  std::multiset<std::string> all;
  for (std::size_t term = 0; term < vector.counts.size(); ++term) {
    for (std::uint32_t i = 0; i < vector.counts[term]; ++i) all.insert(vector.spelling(term));
  }
  for (const Mark mark : vector.marks) all.insert(vector.spelling(mark.term()));
  return all;
}

class FastPath : public OnEachTarget {};
INSTANTIATE_TEST_SUITE_P(Targets, FastPath, FastPath::targets(), FastPath::name);

TEST_P(FastPath, LexiconFindsTheWordsOfTheDefinitionWarmOrCold) {
  std::mt19937 random(1);
  const auto stoplist = std::make_shared<Stoplist>(kNoStopwords);
  Lexicon warm(stoplist);
  for (int round = 0; round < 1500; ++round) {
    const std::string text = mixed_text(random);
    const Split expected = by_definition(text);
    Lexicon cold(stoplist);
    ASSERT_EQ(by_lexicon(text, cold), expected) << text;
    ASSERT_EQ(by_lexicon(text, warm), expected) << text;
  }
}

TEST_P(FastPath, AnalyzerCountsEveryWordAndPairOfTheDefinition) {
  std::mt19937 random(2);
  Analyzer analyzer(kNoStopwords);
  for (int round = 0; round < 300; ++round) {
    const std::string text = mixed_text(random) + mixed_text(random) + mixed_text(random);
    std::multiset<std::string> expected;
    std::string last;
    for (const auto& [word, after_break] : by_definition(text)) {
      expected.insert(word);
      if (!after_break) expected.insert(last.append(" ").append(word));
      last = word;
    }
    ASSERT_EQ(occurrences(analyzer.analyze(one_block(text))), expected) << text;
  }
}

TEST(Analyzer, ADocumentDoesNotDependOnThoseBefore) {
  std::mt19937 random(3);
  const Analyzer unused({});
  Analyzer warm = unused;
  for (int round = 0; round < 300; ++round) {
    const Document document = one_block(mixed_text(random));
    Analyzer cold = unused;
    const HashVector& expected = cold.analyze(document);
    const HashVector& found = warm.analyze(document);
    ASSERT_EQ(found.hashes, expected.hashes) << document.text;
    ASSERT_EQ(occurrences(found), occurrences(expected)) << document.text;
    ASSERT_EQ(warm.language(), cold.language()) << document.text;
  }
}

TEST(SplitWords, ApostrophesAreUnifiedAndPossessivesDropped) {
  EXPECT_EQ(all_terms("don’t, don't, Ann's, 'quoted'"), (Strings{"don't", "ann", "quoted"}));
}

TEST(SplitWords, CompatibilityFormsAreFolded) {
  EXPECT_EQ(all_terms("ﬁsh, ＦＩＳＨ, Straße"), (Strings{"fish", "strasse"}));
}

TEST(SplitWords, EncodedDataIsNoWord) {
  EXPECT_EQ(all_terms("one " + std::string(200, 'x') + " two"), (Strings{"one", "two"}));
}

}  // namespace
}  // namespace sang::test
