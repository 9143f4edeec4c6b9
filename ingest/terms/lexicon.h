#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/hash.h"
#include "ingest/terms/runs.h"
#include "ingest/terms/stoplist.h"

namespace sang {

/// One word of a text.
struct Token {
  std::uint32_t word;  ///< Its number in the lexicon.
  std::uint8_t traits;
  bool after_break;
};

/// The words that one thread has met, numbered. Text repeats itself, so each distinct run is
/// normalised once, and after that a word costs one look-up and no string.
class Lexicon {
 public:
  explicit Lexicon(std::shared_ptr<const Stoplist> stoplist);

  /// Appends the words of runs `first` to `last`: those that `split_words` finds in their text.
  void tokenize(const Runs& runs, std::size_t first, std::size_t last, std::vector<Token>& tokens);

  /// The token of a word that `split_words` gave.
  Token intern(std::string_view spelling, bool is_syllable);

  /// Forgets everything once it has grown large, which renumbers the words.
  void trim();

  [[nodiscard]] std::size_t size() const { return words_.size(); }
  [[nodiscard]] TermHash hash(std::uint32_t word) const { return words_[word].hash; }
  /// Valid until the next `tokenize` or `trim`.
  [[nodiscard]] std::string_view spelling(std::uint32_t word) const {
    return {spellings_.data() + words_[word].offset, words_[word].length};
  }

 private:
  struct Entry {
    TermHash hash;
    std::uint32_t offset;
    std::uint32_t length;
  };
  // What a run turns into: one word, or else `count` tokens from `word` on in `sequences_`.
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t word = 0;
    std::uint8_t traits = 0;
    std::uint8_t count = 0;
    bool is_one_word = false;
    bool ends_in_break = false;
  };

  [[nodiscard]] std::size_t home(std::uint64_t key) const {
    return (key >> 32) & (slots_.size() - 1);
  }
  Slot& find(std::uint64_t key);
  void remember(const Slot& slot);
  std::uint32_t add_word(std::string_view spelling, TermHash hash);
  std::uint32_t intern_stem(std::string_view stem);
  // Returns whether a break follows.
  bool append_unusual(std::string_view run, bool after_break, std::vector<Token>& tokens);

  std::shared_ptr<const Stoplist> stoplist_;
  std::vector<Slot> slots_;
  std::size_t used_slots_ = 0;
  std::vector<Token> sequences_;
  std::vector<Entry> words_;
  std::string spellings_;
};

}  // namespace sang
