#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sang {

/// The one spelling of `word` if it is a Vietnamese syllable, with or without its diacritics:
/// composed, with the tone on the vowel that tradition gives it (hòa, thủy). `word` is folded.
[[nodiscard]] std::optional<std::string> canonical_syllable(std::string_view word);

}  // namespace sang
