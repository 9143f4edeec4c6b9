// Every word of the UD Vietnamese treebank, spelled in each way that people type it.

#include <absl/strings/ascii.h>
#include <gtest/gtest.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <functional>
#include <map>
#include <sstream>
#include <string>

#include "ingest/unicode.h"
#include "tests/fixtures/terms.h"
#include "tests/ingest/html/corpus.h"

namespace sang::test {
namespace {

using Word = std::u32string;  // Decomposed.

constexpr std::u32string_view kTones = U"\u0300\u0301\u0303\u0309\u0323";
constexpr std::u32string_view kShapes = U"\u0302\u0306\u031B";
constexpr std::u32string_view kVowels = U"aeiouyAEIOUY";

std::string utf8(const Word& word) {
  icu::UnicodeString units;
  for (const char32_t c : word) units.append(static_cast<UChar32>(c));
  std::string text;
  return units.toUTF8String(text);
}

std::string respelled(std::string_view sentence, const std::function<Word(Word)>& respell) {
  const std::string letters = decomposed(sentence) + ' ';
  std::string text;
  Word word;
  for (std::size_t at = 0; at < letters.size();) {
    const char32_t c = next_character(letters, at);
    if ((U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0) {
      word += c;
    } else {
      text += utf8(respell(std::exchange(word, {})) + c);
    }
  }
  return text;
}

// Takes the tone out of a word, and gives it.
Word take_tone(Word& word) {
  const std::size_t at = word.find_first_of(kTones);
  if (at == Word::npos) return {};
  const Word tone = word.substr(at, 1);
  word.erase(at, 1);
  return tone;
}

Word with_tone_before_shape(Word word) {
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (kShapes.contains(word[i - 1]) && kTones.contains(word[i])) std::swap(word[i - 1], word[i]);
  }
  return word;
}

Word with_tone_on(Word word, bool first_vowel) {
  const std::size_t first = word.find_first_of(kVowels);
  const std::size_t last = word.find_last_of(kVowels);
  if (composed(utf8(word)) == "Bhưới" || composed(utf8(word)) == "néon")
    return word;  // Not Vietnamese.
  // A word of several syllables, such as vắcxin, is a loan, and its accents stay where they are.
  if (first == Word::npos ||
      word.find_first_not_of(Word(kVowels).append(kTones).append(kShapes), first) < last)
    return word;
  const Word tone = take_tone(word);
  return word.insert((first_vowel ? first : word.find_last_of(kVowels)) + 1, tone);
}

Word in_capitals(Word word) {
  for (char32_t& c : word) c = u_toupper(static_cast<UChar32>(c));
  return word;
}

Word with_eth(Word word) {
  std::ranges::replace(word, U'Đ', U'\u00D0');
  return word;
}

class Treebank : public testing::Test {
 protected:
  void SetUp() override {
    constexpr std::string_view kPrefix = "# text =";
    for (const auto& file : html::corpus_files("ud-vtb")) {
      if (!file.filename().string().starts_with("vi_vtb-ud-")) continue;
      std::istringstream lines(html::contents_of(file));
      for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(kPrefix))
          sentences_.emplace_back(absl::StripAsciiWhitespace(line.substr(kPrefix.size())));
      }
    }
    if (sentences_.empty()) GTEST_SKIP() << html::kNoCorpus;
  }

  std::string terms_of(std::string_view text) {
    const HashVector& vector = analyzer_.analyze(read_document(text));
    std::string found;
    const std::size_t count = vector.occurring_terms().size();
    for (std::size_t term = 0; term < count; ++term) found += vector.spelling(term) + '\n';
    return found;
  }

  // Both decomposed, and composed as far as it goes.
  void expect_same_terms(const std::function<Word(Word)>& respell) {
    std::size_t changed = 0;
    for (const std::string& sentence : sentences_) {
      const std::string text = respelled(sentence, respell);
      changed += text != sentence + ' ' ? 1 : 0;
      EXPECT_EQ(terms_of(text), terms_of(sentence)) << text;
      EXPECT_EQ(terms_of(composed(text)), terms_of(sentence)) << text;
      EXPECT_EQ(main_text(read_document(text)) + ' ', text);
    }
    EXPECT_GT(changed, sentences_.size() / 2);
  }

  Strings sentences_;
  Analyzer analyzer_{kNoStopwords};
};

TEST_F(Treebank, Decomposed) { expect_same_terms(std::identity()); }
TEST_F(Treebank, ToneBeforeTheOtherMark) { expect_same_terms(with_tone_before_shape); }
TEST_F(Treebank, Capitals) { expect_same_terms(in_capitals); }
TEST_F(Treebank, EthForDWithStroke) {
  expect_same_terms([](Word word) { return with_eth(in_capitals(std::move(word))); });
}
// Between them, these have the old place (hòa), the new (hoà) and the wrong ones (qúa, muà).
TEST_F(Treebank, ToneOnTheFirstVowel) {
  expect_same_terms([](Word word) { return with_tone_on(std::move(word), true); });
}
TEST_F(Treebank, ToneOnTheLastVowel) {
  expect_same_terms([](Word word) { return with_tone_on(std::move(word), false); });
}

TEST_F(Treebank, SyllablesThatDifferStayDifferent) {
  std::map<std::string, std::string> letters_and_tone_of;
  const auto check = [&](Word word) {
    if (word.empty()) return word;
    Word letters = with_eth(in_capitals(word));
    const Word tone = take_tone(letters);
    const auto entry =
        letters_and_tone_of.try_emplace(terms_of(utf8(word)), utf8(letters + tone)).first;
    EXPECT_EQ(entry->second, utf8(letters + tone));
    return word;
  };
  for (const std::string& sentence : sentences_) respelled(sentence, check);
  EXPECT_GT(letters_and_tone_of.size(), 1000);
}

}  // namespace
}  // namespace sang::test
