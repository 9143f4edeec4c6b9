#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ingest/containers/member.h"

namespace sang::records {

inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// Reads `bytes`, which must outlive the result.
[[nodiscard]] ReadBytes read_from(std::string_view bytes);

/// A window on a file of text in any charset. In the window, ASCII is ASCII and there is no
/// byte-order mark, so that it can be cut into records before they are made UTF-8.
class TextStream {
 public:
  explicit TextStream(ReadBytes read);

  /// What has been read and not dropped. At first, enough to tell the file's layout by.
  [[nodiscard]] std::string_view window() const { return {buffer_.data() + begin_, end_ - begin_}; }
  /// Lengthens the window, which may move it, or returns false at the end of the file.
  bool extend();
  void drop(std::size_t size) { begin_ += size; }

  /// A piece of the window as valid UTF-8, until the next call of this or `extend`.
  [[nodiscard]] std::string_view as_utf8(std::string_view piece);

 private:
  ReadBytes read_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::string charset_;  // Of the pieces that are not UTF-8. Empty until one is met.
  std::string converted_;
};

}  // namespace sang::records
