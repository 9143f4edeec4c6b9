#include "ingest/records/text_stream.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <utility>

#include "ingest/charset.h"
#include "ingest/containers/byte_stream.h"
#include "ingest/terminal_codes.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang::records {
namespace {

// Small enough to be still in the processor's cache when it is parsed.
constexpr std::size_t kChunkBytes = std::size_t{128} << 10;

// Turns `first`, and then what `rest` gives, into UTF-8.
class Converter {
 public:
  Converter(std::string charset, std::string_view first, ReadBytes rest)
      : charset_(std::move(charset)), rest_(std::move(rest)), input_(first) {
    from_.adoptInstead(ucnv_open(charset_.c_str(), &status_));
    to_.adoptInstead(ucnv_open("UTF-8", &status_));
  }

  std::size_t read(char* buffer, std::size_t size) {
    char* out = buffer;
    while (out == buffer && !flushed_) {
      if (in_ == in_end_ && !ended_) refill();
      ucnv_convertEx(to_.getAlias(), from_.getAlias(), &out, buffer + size, &in_, in_end_,
                     pivot_.data(), &pivot_in_, &pivot_out_, pivot_.data() + pivot_.size(), 0,
                     static_cast<UBool>(ended_), &status_);
      const bool is_full = status_ == U_BUFFER_OVERFLOW_ERROR;
      if (U_FAILURE(status_) && !is_full) throw Error("it cannot be read as " + charset_);
      flushed_ = ended_ && !is_full;
      status_ = U_ZERO_ERROR;
    }
    return out - buffer;
  }

 private:
  void refill() {
    input_.resize(kChunkBytes);
    in_ = input_.data();
    in_end_ = in_ + rest_(input_.data(), input_.size());
    ended_ = in_ == in_end_;
  }

  std::string charset_;
  ReadBytes rest_;
  std::string input_;
  const char* in_ = input_.data();
  const char* in_end_ = in_ + input_.size();
  UErrorCode status_ = U_ZERO_ERROR;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 4096> pivot_{};
  UChar* pivot_in_ = pivot_.data();
  UChar* pivot_out_ = pivot_.data();
  bool ended_ = false;
  bool flushed_ = false;
};

// The charset of a file in which an ASCII byte may be part of another character, or else nothing.
std::string wide_charset(std::string_view head) {
  if (!head.contains('\0') && !head.contains('\x1B')) {
    return {};
  }
  std::string charset = decode(head).encoding;
  const bool is_wide = charset.starts_with("UTF-16") || charset.starts_with("UTF-32") ||
                       charset.starts_with("ISO-2022");
  return is_wide ? charset : "";
}

// Goes on from where `codes` has got to in the text.
ReadBytes without_codes(ReadBytes read, TerminalCodes codes) {
  return [read = std::move(read), codes](char* buffer, std::size_t size) mutable -> std::size_t {
    while (const std::size_t count = read(buffer, size)) {
      if (const std::size_t kept = codes.drop({buffer, count})) return kept;
    }
    return 0;
  };
}

}  // namespace

TextStream::TextStream(ReadBytes read) : read_(std::move(read)) {
  fill();
  if (std::string charset = wide_charset(window().substr(0, kHeadBytes)); !charset.empty()) {
    const auto converter =
        std::make_shared<Converter>(std::move(charset), window(), ended_ ? source_of({}) : read_);
    read_ = [converter](char* buffer, std::size_t size) { return converter->read(buffer, size); };
    end_ = 0;
    ended_ = false;
    fill();
  }
  // Before the text is cut up, since they hold semicolons and brackets.
  TerminalCodes codes;
  end_ = codes.drop({buffer_.data(), end_});
  read_ = without_codes(std::move(read_), codes);
  if (window().starts_with(kUtf8Mark)) drop(kUtf8Mark.size());
}

void TextStream::fill() {
  const std::exception_ptr failure = failure_of([&] {
    while (end_ < kChunkBytes && extend()) {
    }
  });
  if (failure)
    read_ = [failure](char*, std::size_t) -> std::size_t { std::rethrow_exception(failure); };
}

bool TextStream::extend() {
  if (ended_) return false;
  // Moving a long window for a short gain would take quadratic time.
  if (begin_ >= end_ - begin_) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  // The first read is short, so that a small file costs little.
  const std::size_t wanted = buffer_.empty() ? kHeadBytes : kChunkBytes;
  if (buffer_.size() < end_ + kHeadBytes / 2) buffer_.resize(end_ + wanted);
  const std::size_t count = read_(&buffer_[end_], std::min(wanted, buffer_.size() - end_));
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

std::string_view TextStream::as_utf8(std::string_view piece) {
  if (is_utf8(piece)) return piece;
  if (!decoder_) decoder_.emplace(std::string_view(buffer_.data(), end_));
  converted_ = decoder_->text_of(piece);
  return converted_;
}

}  // namespace sang::records
