#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sang {

/// A word as it is typed without diacritics, if it is a Vietnamese syllable: "duong" for "đường".
[[nodiscard]] std::optional<std::string> bare_syllable(std::string_view word);

}  // namespace sang
