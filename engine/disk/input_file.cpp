#include "engine/disk/input_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "engine/disk/paths.h"
#include "ingest/containers/member.h"
#include "ingest/read.h"

namespace sang {

InputFile::InputFile(const std::string& path, std::string& buffer, const Context& context)
    : file_(path == "-" ? Descriptor(dup(STDIN_FILENO)) : Descriptor::open(path.c_str())),
      buffer_(buffer),
      context_{.cancel = context.cancel} {
  struct stat status{};
  if (!file_.is_open() || fstat(file_.get(), &status) != 0) throw file_error();
  if (S_ISREG(status.st_mode) && path != "-") size_ = status.st_size;
}

std::size_t InputFile::read_some(char* out, std::size_t size) {
  while (true) {
    const ssize_t got = ::read(file_.get(), out, size);
    context_.throw_if_cancelled();
    if (got >= 0) return got;
    if (errno != EINTR) throw file_error();
  }
}

void InputFile::fill(std::size_t wanted) {
  if (buffer_.size() < wanted) buffer_.resize(wanted);
  while (!ended_ && filled_ < wanted) {
    const std::size_t got = read_some(buffer_.data() + filled_, wanted - filled_);
    filled_ += got;
    // Knowing the size saves a read that would only say so.
    ended_ = got == 0 || filled_ == size_;
  }
}

std::string_view InputFile::head() {
  fill(kHeadBytes);
  return {buffer_.data(), std::min(filled_, kHeadBytes)};
}

std::string_view InputFile::whole() {
  check_document_size(size_.value_or(0));
  while (!ended_) {
    fill(std::max({size_.value_or(0), std::min(2 * filled_, kMaxDocumentBytes + 1), kHeadBytes}));
    check_document_size(filled_);
  }
  return {buffer_.data(), filled_};
}

std::size_t InputFile::read(char* out, std::size_t size) {
  if (streamed_ == filled_) return ended_ ? 0 : read_some(out, size);
  const std::size_t count = buffer_.copy(out, std::min(size, filled_ - streamed_), streamed_);
  streamed_ += count;
  return count;
}

std::optional<std::string> read_if_present(const std::filesystem::path& path) {
  if (has_vanished(path)) return std::nullopt;
  try {
    std::string buffer;
    return std::string(InputFile(path, buffer, {}).whole());
  } catch (const Error& error) {
    throw Error("cannot read " + path.string() + ": " + error.what(), Error::Kind::system);
  }
}

std::optional<std::string> try_read_file(const std::filesystem::path& path) {
  try {
    return read_if_present(path);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace sang
