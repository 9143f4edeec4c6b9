#include "ingest/containers/byte_stream.h"

#include <algorithm>

#include "ingest/read.h"
#include "sang/error.h"

namespace sang {

bool ByteStream::read_more() {
  if (ended_) return false;
  // Most streams are one small file, so the buffer starts small. This much makes reads cheap.
  constexpr std::size_t kRoomy = std::size_t{128} << 10;
  if (begin_ == end_) {
    if (end_ == buffer_.size() && end_ < kRoomy) buffer_.resize(std::max(2 * end_, kHeadBytes));
    begin_ = end_ = 0;
  } else if (end_ == buffer_.size()) {
    buffer_.erase(0, begin_);
    end_ -= std::exchange(begin_, 0);
    buffer_.resize(std::max(2 * end_, kRoomy));
  }
  std::size_t count = 0;
  try {
    count = source_(buffer_.data() + end_, buffer_.size() - end_);
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

std::string_view ByteStream::peek(std::size_t size) {
  while (held().size() < size && read_more()) {
  }
  return held().substr(0, size);
}

std::string_view ByteStream::take_some(std::uint64_t limit) {
  if (peek(1).empty() && failure_) std::rethrow_exception(failure_);
  const std::string_view taken = held().substr(0, limit);
  begin_ += taken.size();
  return taken;
}

std::string_view ByteStream::take_line(std::size_t limit) {
  for (std::size_t searched = 0;;) {
    const std::string_view next = held().substr(0, limit);
    const std::size_t end = next.find('\n', searched);
    if (end != std::string_view::npos) return take_some(end + 1);
    searched = next.size();
    if (searched == limit || !read_more()) return take_some(limit);
  }
}

bool ByteStream::take(std::uint64_t size, std::string* bytes) {
  while (size > 0) {
    const std::string_view part = take_some(size);
    if (part.empty()) return false;
    if (bytes != nullptr) bytes->append(part);
    size -= part.size();
  }
  return true;
}

void ByteStream::take_document(std::string& bytes) {
  bytes.clear();
  for (std::string_view part; !(part = take_some()).empty(); bytes.append(part)) {
    check_document_size(bytes.size() + part.size());
  }
}

ReadBytes rest_of(ByteStream stream) {
  return [stream = std::move(stream)](char* buffer, std::size_t size) mutable {
    return stream.take_some(size).copy(buffer, size);
  };
}

ReadBytes source_of(std::string_view bytes) {
  return [bytes](char* buffer, std::size_t size) mutable {
    const std::size_t count = bytes.copy(buffer, size);
    bytes.remove_prefix(count);
    return count;
  };
}

}  // namespace sang
