#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sang {

/// Longer strings of letters are encoded data, not words, and are dropped.
inline constexpr std::size_t kMaxWordBytes = 96;

/// A word in the one spelling that terms use.
struct Word {
  std::string spelling;
  bool after_break = false;  ///< Punctuation parts it from the word before, so they are no pair.
  bool is_syllable = false;  ///< It could be Vietnamese.
};

struct Words {
  std::vector<Word> words;
  bool ends_in_break = false;
};

/// Normalises `text` and cuts it into words. This is the definition of a word, and it is slow:
/// `Lexicon` remembers its answers.
[[nodiscard]] Words split_words(std::string_view text);

}  // namespace sang
