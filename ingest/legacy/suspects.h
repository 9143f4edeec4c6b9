#pragma once

#include <cstddef>
#include <string_view>

namespace sang::legacy {

/// The position, from `at` on, of a Latin-1 character that Unicode Vietnamese would not have there,
/// or the size of `text`. Any phrase in an old encoding has one. This is all that most text costs.
[[nodiscard]] std::size_t find_suspect(std::string_view text, std::size_t at);

/// How unlike any language a word looks as it stands.
enum class Look {
  ordinary,  ///< lång, m², «non»
  unusual,   ///< Vieät, but also Noël: an accented letter follows a vowel
  garbled,   ///< ViÖt, Hµ: a capital or a symbol among small letters
};

[[nodiscard]] Look look_of(std::string_view word);

/// Whether a sign such as † or € stands between two capitals, as in TR†N. TCVN and VISCII keep
/// capitals with tones at those codes, where `find_suspect` does not look.
[[nodiscard]] bool has_sign_amid_capitals(std::string_view text);

}  // namespace sang::legacy
