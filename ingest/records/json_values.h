#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "ingest/records/lines.h"

namespace sang::records {

/// Whether `text` begins with a line that people leave around JSON: a `//` comment or a code fence.
[[nodiscard]] bool starts_with_aside(std::string_view text);

/// `text` from its first line that is neither blank nor such a one.
[[nodiscard]] std::string_view after_asides(std::string_view text);

/// Cuts the elements out of a JSON array, or a series of objects, whatever lines they are on. It
/// only matches brackets: simdjson parses the pieces, but cannot stream through one array.
class JsonValues {
 public:
  explicit JsonValues(TextStream stream) : stream_(std::move(stream)) {}

  /// Throws `Error` at the end of a file whose array is not closed.
  [[nodiscard]] std::optional<Piece> next();

 private:
  bool skip_to_value();

  TextStream stream_;
  std::size_t line_ = 1;
  bool in_array_ = false;
};

}  // namespace sang::records
