#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sang::legacy {

/// A way to store Vietnamese whose bytes, taken for windows-1252, show as other characters. Where
/// two fit equally, the earlier is taken.
enum class Scheme : std::uint8_t { utf8, tcvn3, vni, viscii, windows1258 };

inline constexpr std::array kSchemes{Scheme::utf8, Scheme::tcvn3, Scheme::vni, Scheme::viscii,
                                     Scheme::windows1258};

/// Word processors put these among the letters of any font, whatever it has at their codes.
inline constexpr std::u32string_view kPunctuation = U"\u00A0‘’“”•–—…";

[[nodiscard]] std::string_view name_of(Scheme scheme);

/// What `word` says if it is text in `scheme` taken for windows-1252. Nothing if it cannot be.
[[nodiscard]] std::optional<std::string> reread(std::string_view word, Scheme scheme);

/// Whether `word` is well-spelled Vietnamese with some diacritic, apart from punctuation.
[[nodiscard]] bool is_vietnamese(std::string_view word);

[[nodiscard]] std::string in_capitals(std::string_view word);

}  // namespace sang::legacy
