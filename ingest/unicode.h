#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sang {

[[nodiscard]] bool is_ascii(std::string_view text);
[[nodiscard]] bool is_utf8(std::string_view bytes);

/// `bytes` with U+FFFD in place of whatever is not UTF-8.
[[nodiscard]] std::string to_valid_utf8(std::string_view bytes);

/// NFC.
[[nodiscard]] std::string composed(std::string_view text);
/// NFD.
[[nodiscard]] std::string decomposed(std::string_view text);
/// NFKC with case folding, and without invisible characters such as the soft hyphen.
[[nodiscard]] std::string folded(std::string_view text);

/// Reads the character at `position` of valid UTF-8, and moves past it.
[[nodiscard]] char32_t next_character(std::string_view text, std::size_t& position);

/// At most `limit` bytes from the start of `text`, cut between characters.
[[nodiscard]] std::string_view truncated(std::string_view text, std::size_t limit);

}  // namespace sang
