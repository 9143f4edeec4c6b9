#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "ingest/records/text_stream.h"

namespace sang::records {

inline constexpr std::string_view kTooLong = "it is over the limit of 64 MiB for one record";

/// The text of one record, not yet parsed. It lasts until its reader is next called.
struct Piece {
  std::string_view text;  ///< Valid UTF-8.
  std::size_t line = 0;
  std::string_view damage;  ///< As in `Member`. If there is any, `text` is empty.
};

/// Cuts a file into lines, which end in LF, CRLF or CR.
class Lines {
 public:
  explicit Lines(TextStream stream);

  /// The next line that is not blank.
  [[nodiscard]] std::optional<Piece> next();

  /// The line after the last one given, for a record that may go on. `next` will give it again,
  /// unless `accept_continuation` is called. Nothing at the end of the file or the record's limit.
  [[nodiscard]] std::optional<std::string_view> continuation();
  void accept_continuation() { taken_ = seen_; }

  /// Whether the file ends in the last line that was given, with no line end.
  [[nodiscard]] bool is_left_open() const {
    return taken_.offset > 0 && stream_.window()[taken_.offset - 1] != line_end_;
  }

 private:
  struct Position {
    std::size_t offset = 0;  // In the window.
    std::size_t lines = 0;
  };

  void skip_line();

  TextStream stream_;
  char line_end_;
  Position taken_;
  Position seen_;
};

}  // namespace sang::records
