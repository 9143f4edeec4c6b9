#pragma once

#include <string>
#include <string_view>

namespace sang {

/// The stem of a folded word by Snowball's rules for `language`, or the word itself if that is
/// empty or the word may be Vietnamese. Throws a usage `Error` if there are no such rules.
[[nodiscard]] std::string term_of(std::string_view word, bool is_syllable,
                                  const std::string& language);

}  // namespace sang
