#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sang::html {

/// In an attribute `&copy=1` is part of a URL; in text it starts with a copyright sign.
enum class Place : std::uint8_t { text, attribute };

/// A decoded character reference, such as `&amp;` or `&#7879;`.
struct Reference {
  std::size_t length = 0;  ///< Of its source.
  std::uint8_t size = 0;
  char utf8[7] = {};  ///< One or two code points.

  [[nodiscard]] std::string_view text() const { return {utf8, size}; }
};

/// The reference at the start of `source`, which must begin with '&'. If there is none, the
/// ampersand stands for itself. The text is never more than twice as long as its source.
[[nodiscard]] Reference read_reference(std::string_view source, Place place);

/// `source` with all its references decoded.
[[nodiscard]] std::string decode_references(std::string_view source, Place place);

}  // namespace sang::html
