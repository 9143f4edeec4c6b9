#pragma once

#include <string_view>

namespace sang {

/// The lines of "Name: value" that begin an HTTP message, a WARC record or a MIME part, and what
/// follows the empty line after them. The views point into the message.
struct HeaderFields {
  explicit HeaderFields(std::string_view message);

  /// The value of the first field called `name` in either letter case, or nothing.
  [[nodiscard]] std::string_view operator[](std::string_view name) const;

  std::string_view lines;
  std::string_view body;
};

/// What a field's value, such as `text/html; charset="x"`, gives for a lower-case `name`.
[[nodiscard]] std::string_view parameter_of(std::string_view value, std::string_view name);

}  // namespace sang
