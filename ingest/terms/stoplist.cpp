#include "ingest/terms/stoplist.h"

#include <algorithm>

#include "ingest/terms/stemmer.h"
#include "ingest/terms/words.h"
#include "ingest/unicode.h"
#include "stopwords/lists.h"

namespace sang {

Stoplist::Stoplist(const Analysis& analysis) : stemmer_(analysis.stemmer) {
  if (analysis.stopwords) {
    add(*analysis.stopwords, Language::any);
  } else {
    add(kEnglishStopwords, Language::english);
    add(kVietnameseStopwords, Language::vietnamese);
  }
  for (const auto& [word, traits] : words_) may_be_listed_.set(word % may_be_listed_.size());
}

void Stoplist::add(std::string_view list, Language language) {
  while (!list.empty()) {
    const std::string_view line = list.substr(0, list.find_first_of("\r\n"));
    list.remove_prefix(std::min(line.size() + 1, list.size()));
    const std::vector<Word> words = split_words(line.substr(0, line.find('#'))).words;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const TermHash hash = word_hash(words[i].spelling);
      const bool joins_next = i + 1 < words.size() && !words[i + 1].after_break;
      if (joins_next) {
        const auto term = [&](const Word& word) {
          return word_hash(term_of(word.spelling, word.is_syllable, stemmer_));
        };
        pairs_.insert(pair_hash(term(words[i]), term(words[i + 1])));
        words_[term(words[i])] |= kBeginsStopPair;
        words_[term(words[i + 1])] |= kEndsStopPair;
      } else if (i > 0 && !words[i].after_break) {
        continue;  // It ends a phrase, and is not listed by itself.
      } else if (language == Language::english && words[i].is_syllable) {
        words_[hash] |= kStopInEnglish;
      } else if (language == Language::vietnamese && is_ascii(words[i].spelling)) {
        words_[hash] |= kStopInVietnamese;
      } else {
        words_[hash] |= kStopAnywhere;
      }
    }
  }
}

std::uint8_t Stoplist::traits(TermHash word) const {
  if (!may_be_listed_[word % may_be_listed_.size()]) return 0;
  const auto found = words_.find(word);
  return found == words_.end() ? 0 : found->second;
}

}  // namespace sang
