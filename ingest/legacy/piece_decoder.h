#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ingest/legacy/schemes.h"

namespace sang {

/// Decodes the records of a file that is not UTF-8 all in one way, because one of them may be too
/// short to tell by, and a label must read alike in each.
class PieceDecoder {
 public:
  explicit PieceDecoder(std::string_view sample);

  /// Valid UTF-8. Where the sample mixed old encodings, it is fit for `repaired`.
  [[nodiscard]] std::string text_of(std::string_view piece) const;

 private:
  std::string charset_;
  std::optional<legacy::Scheme> scheme_;  // Set if the sample is in just this one.
};

}  // namespace sang
