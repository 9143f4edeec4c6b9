#include "ingest/containers/decompress.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <new>
#include <utility>

#include "ingest/containers/archive.h"
#include "sang/error.h"

namespace sang {
namespace {

// Enough for the signature of any compression, and too little to be taken for tar's.
constexpr std::size_t kSignatureBytes = 16;

// zlib is told by the size of its window which header to expect.
int window_bits(std::string_view head) {
  constexpr int kGzipHeader = 16;
  if (wrapping_of(head) == Wrapping::gzip) return MAX_WBITS + kGzipHeader;
  return !head.empty() && (head[0] & 0x0F) == Z_DEFLATED ? MAX_WBITS : -MAX_WBITS;
}

// zlib itself, since libarchive 3.6 never checks a gzip file's checksum, and drops the last 64 KiB
// that it could have read of one that is cut short.
class Inflater {
 public:
  explicit Inflater(ByteStream input) : input_(std::move(input)) {
    if (inflateInit2(&stream_, window_bits(input_.peek(kSignatureBytes))) != Z_OK) {
      throw std::bad_alloc();
    }
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::size_t read(char* buffer, std::size_t size) {
    const uInt room = std::min<std::size_t>(size, UINT_MAX);
    stream_.next_out = reinterpret_cast<Bytef*>(buffer);
    stream_.avail_out = room;
    while (stream_.avail_out == room) {
      if (status_ == Z_STREAM_END) {
        // Anything but another gzip stream is padding, as gzip itself has it.
        if (wrapping_of(input_.peek(kSignatureBytes)) != Wrapping::gzip) {
          input_.take(UINT64_MAX, nullptr);
          return 0;
        }
        inflateReset(&stream_);
      } else if (status_ == Z_BUF_ERROR) {
        input_.take_some();  // If the input failed, that is the cause.
        throw Error("it is cut short");
      } else if (status_ != Z_OK) {
        throw Error(std::string("it is damaged (") + (stream_.msg ? stream_.msg : "zlib") + ")");
      }
      const std::string_view part = input_.peek(kHeadBytes);
      stream_.next_in = reinterpret_cast<const Bytef*>(part.data());
      stream_.avail_in = part.size();
      status_ = inflate(&stream_, Z_NO_FLUSH);
      input_.take(part.size() - stream_.avail_in, nullptr);
    }
    return room - stream_.avail_out;
  }

 private:
  ByteStream input_;
  z_stream stream_{};
  int status_ = Z_OK;
};

}  // namespace

ReadBytes decompressed(ByteStream input) {
  if (wrapping_of(input.peek(kSignatureBytes)) != Wrapping::other_compression) {
    return std::bind_front(&Inflater::read, std::make_shared<Inflater>(std::move(input)));
  }
  const auto archive = std::make_shared<Archive>(Wrapping::other_compression, std::move(input));
  return [archive, contents = ReadBytes()](char* buffer, std::size_t size) mutable {
    if (!contents) contents = archive->next_entry() ? archive->contents() : source_of({});
    return contents(buffer, size);
  };
}

}  // namespace sang
