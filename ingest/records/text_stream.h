#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "ingest/containers/member.h"
#include "ingest/legacy/piece_decoder.h"
#include "sang/error.h"

namespace sang::records {

inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// The `Error` that `read_ahead` throws, if any. It is for throwing later, so that a file that
/// breaks off still gives the records before the break.
template <typename Action>
[[nodiscard]] std::exception_ptr failure_of(const Action& read_ahead) {
  try {
    read_ahead();
    return nullptr;
  } catch (const Error&) {
    return std::current_exception();
  }
}

/// A window on a file of text in any charset. In the window, ASCII is ASCII and there is no
/// byte-order mark or terminal code, so that it can be cut into records before they are made UTF-8.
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
  void fill();

  ReadBytes read_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::optional<PieceDecoder> decoder_;  // Made at the first piece that is not UTF-8.
  std::string converted_;
};

}  // namespace sang::records
