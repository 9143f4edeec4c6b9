#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sang {

/// The one spelling of `word` if it is a Vietnamese syllable, with or without its diacritics:
/// composed, with the tone on the vowel that tradition gives it (hòa, thủy). `word` is folded.
[[nodiscard]] std::optional<std::string> canonical_syllable(std::string_view word);

/// Whether `word` obeys Vietnamese spelling: its rhyme exists with just these diacritics, suits the
/// onset and the tone, and has the tone in its old or new place. `word` is folded.
[[nodiscard]] bool is_well_spelled(std::string_view word);

}  // namespace sang
