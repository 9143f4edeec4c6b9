#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "ingest/containers/member.h"

namespace sang {

/// Bytes that can be looked at before they are taken. If the source fails, all that came before the
/// failure is given first. Each view lasts until the next call.
class ByteStream {
 public:
  explicit ByteStream(ReadBytes source) : source_(std::move(source)) {}

  /// The next `size` bytes, or as many as there are, without taking them. Never throws `Error`.
  std::string_view peek(std::size_t size);

  /// Takes up to `limit` bytes, and none only at the end.
  std::string_view take_some(std::uint64_t limit = UINT64_MAX);

  /// Undoes the taking of the last `count` bytes, which the last call must have given.
  void give_back(std::size_t count) { begin_ -= count; }

  /// Takes a line with its ending, or the first `limit` bytes of a longer one. Empty at the end.
  std::string_view take_line(std::size_t limit);

  /// Appends `size` bytes to `bytes`, or drops them if it is null. False if there were fewer.
  bool take(std::uint64_t size, std::string* bytes);

  /// Replaces `bytes` with all the rest. Throws `Error` once that is too much for one document.
  void take_document(std::string& bytes);

 private:
  [[nodiscard]] std::string_view held() const { return {buffer_.data() + begin_, end_ - begin_}; }
  bool read_more();

  ReadBytes source_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::exception_ptr failure_;
};

/// What is left of `stream`, as a source that owns it.
[[nodiscard]] ReadBytes rest_of(ByteStream stream);

/// `bytes`, which must outlive it, as a source.
[[nodiscard]] ReadBytes source_of(std::string_view bytes);

}  // namespace sang
