#include "ingest/terms/bare.h"

#include "ingest/unicode.h"
#include "ingest/vietnamese.h"

namespace sang {

std::optional<std::string> bare_syllable(std::string_view word) {
  if (is_ascii(word)) return canonical_syllable(word);
  const std::string letters = decomposed(word);
  std::string bare;
  for (std::size_t at = 0; at < letters.size();) {
    const char32_t letter = next_character(letters, at);
    if (letter < 0x80 || letter == U'đ') {
      bare += letter == U'đ' ? 'd' : static_cast<char>(letter);
    } else if (letter < U'\u0300' || letter > U'\u0323') {
      return std::nullopt;
    }
  }
  return canonical_syllable(bare);
}

}  // namespace sang
