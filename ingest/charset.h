#pragma once

#include <string>
#include <string_view>

namespace sang {

struct Decoded {
  std::string text;  ///< Valid UTF-8, with no byte-order mark.
  std::string encoding;
};

/// Turns bytes into text. A byte-order mark wins; then valid UTF-8; then the charset that was
/// `declared` beside the bytes or is declared in them; then ICU's detector.
[[nodiscard]] Decoded decode(std::string_view bytes, std::string_view declared = {});

}  // namespace sang
