#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "ingest/records/lines.h"

namespace sang::records {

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
