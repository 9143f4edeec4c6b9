#pragma once

#include <string>
#include <string_view>

namespace sang {

inline constexpr const char* kWestern = "windows-1252";
inline constexpr const char* kTcvn = "TCVN5712-1";
inline constexpr const char* kViscii = "VISCII";

struct Decoded {
  std::string text;  ///< Valid UTF-8, with no byte-order mark.
  std::string encoding;
};

/// Turns bytes into text. A byte-order mark wins; then valid UTF-8; then the charset that was
/// `declared` beside the bytes or is declared in them; then ICU's detector.
[[nodiscard]] Decoded decode(std::string_view bytes, std::string_view declared = {});

/// Reads `bytes` as `encoding`, a name that `decode` gives. What is not valid in it becomes U+FFFD.
[[nodiscard]] Decoded convert(std::string_view bytes, std::string encoding);

}  // namespace sang
