#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "ingest/terms/analysis.h"
#include "ingest/terms/lexicon.h"
#include "ingest/terms/words.h"

namespace sang {

/// A domain's own dictionary: words and phrases that stand for another. Immutable.
class Synonyms {
 public:
  /// Each line is `standard, other, other phrase` or `other, other phrase => standard`. Throws a
  /// usage `Error` that names a line which is neither.
  explicit Synonyms(const Analysis& analysis);

  /// Rewrites `tokens` from `first` on. The longest phrase wins, and a replacement is final.
  void apply(std::vector<Token>& tokens, std::size_t first, Lexicon& lexicon) const;

 private:
  struct Rule {
    std::vector<TermHash> phrase;
    std::vector<bool> may_break;  // For each word, whether punctuation may come before it.
    std::vector<Word> standard;
  };

  std::unordered_map<TermHash, std::vector<Rule>> by_first_word_;
};

}  // namespace sang
