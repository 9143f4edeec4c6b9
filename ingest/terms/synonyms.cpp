#include "ingest/terms/synonyms.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <span>

#include "ingest/terms/stemmer.h"
#include "sang/error.h"

namespace sang {
namespace {

std::vector<std::vector<Word>> phrases_in(const std::string& list) {
  std::vector<std::vector<Word>> phrases;
  for (const std::string& phrase :
       std::vector<std::string>(absl::StrSplit(list, absl::ByAnyChar(",;\t")))) {
    if (Words found = split_words(phrase); !found.words.empty())
      phrases.push_back(std::move(found.words));
  }
  return phrases;
}

}  // namespace

Synonyms::Synonyms(const Analysis& analysis) {
  std::size_t number = 0;
  const std::string& text = analysis.synonyms;
  const char line_end = text.contains('\n') ? '\n' : '\r';
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(text, line_end))) {
    ++number;
    const std::vector<std::string> sides = absl::StrSplit(line.substr(0, line.find('#')), "=>");
    const auto others = phrases_in(sides.front());
    const auto standard = phrases_in(sides.back());
    if (sides.size() == 1 && others.empty()) continue;
    if (sides.size() == 1 ? others.size() < 2
                          : sides.size() > 2 || others.empty() || standard.size() != 1) {
      throw Error::usage(
          "line " + std::to_string(number) +
          " of the synonyms is not a rule. Write "
          "\"standard, other, other phrase\" or \"other, other phrase => standard\".");
    }
    for (const std::vector<Word>& words : others) {
      Rule rule{.standard = standard[0]};
      for (const Word& word : words) {
        rule.phrase.push_back(
            word_hash(term_of(word.spelling, word.is_syllable, analysis.stemmer)));
        rule.may_break.push_back(word.after_break || rule.may_break.empty());
      }
      std::vector<Rule>& rules = by_first_word_[rule.phrase[0]];
      const auto shorter = std::ranges::find_if(
          rules, [&](const Rule& each) { return each.phrase.size() < words.size(); });
      rules.insert(shorter, std::move(rule));
    }
  }
}

void Synonyms::apply(std::vector<Token>& tokens, std::size_t first, Lexicon& lexicon) const {
  if (by_first_word_.empty()) return;
  const std::vector<Token> written(tokens.begin() + first, tokens.end());
  tokens.resize(first);
  for (std::span<const Token> rest = written; !rest.empty();) {
    const auto fits = [&](const Rule& rule) {
      for (std::size_t i = 0; i < rule.phrase.size(); ++i) {
        if (i == rest.size() || lexicon.hash(rest[i].word) != rule.phrase[i] ||
            (rest[i].after_break && !rule.may_break[i]))
          return false;
      }
      return true;
    };
    std::span<const Rule> rules;
    if (const auto found = by_first_word_.find(lexicon.hash(rest[0].word));
        found != by_first_word_.end())
      rules = found->second;
    const auto rule = std::ranges::find_if(rules, fits);
    if (rule == rules.end()) {
      tokens.push_back(rest[0]);
      rest = rest.subspan(1);
      continue;
    }
    for (const Word& word : rule->standard) {
      tokens.push_back(lexicon.intern(word.spelling, word.is_syllable));
      tokens.back().after_break =
          &word == rule->standard.data() ? rest[0].after_break : word.after_break;
    }
    rest = rest.subspan(rule->phrase.size());
  }
}

}  // namespace sang
