#include "engine/disk/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace sang {

std::string system_cause() {
  std::string cause = std::generic_category().message(errno);
  cause[0] = static_cast<char>(std::tolower(cause[0]));
  return cause;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor Descriptor::open(const char* path) {
  return Descriptor(::open(path, O_RDONLY | O_CLOEXEC));
}

FileStamp FileStamp::of(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return {status.st_ino, status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

Array<const char> map_file(const Descriptor& file, std::size_t size, bool eagerly) {
  void* memory =
      mmap(nullptr, size, PROT_READ, MAP_PRIVATE | (eagerly ? MAP_POPULATE : 0), file.get(), 0);
  if (memory == MAP_FAILED) throw Error(system_cause());
  return {{static_cast<const char*>(memory), size},
          std::shared_ptr<void>(memory, [size](void* mapped) { munmap(mapped, size); })};
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0)
    throw Error("cannot write " + to.string() + ": " + system_cause(), Error::Kind::system);
  fsync(Descriptor::open((to.parent_path() / ".").c_str()).get());
}

NewFile::NewFile(std::filesystem::path path) : path_(std::move(path)) {
  static std::atomic<unsigned> count;
  do {
    temporary_ = path_.parent_path() /
                 (".sang-" + std::to_string(getpid()) + "-" + std::to_string(count++) + ".part");
    file_ = Descriptor(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  } while (!file_.is_open() && errno == EEXIST);
  check(file_.is_open());
}

NewFile::~NewFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void NewFile::check(bool succeeded) const {
  if (!succeeded)
    throw Error("cannot write " + path_.string() + ": " + system_cause(), Error::Kind::system);
}

void NewFile::write(std::string_view bytes) {
  constexpr std::size_t kBufferSize = 1 << 18;
  if (buffer_.size() + bytes.size() > kBufferSize) flush();
  if (bytes.size() > kBufferSize) {
    write_through(bytes);
  } else {
    buffer_ += bytes;
  }
}

void NewFile::flush() {
  write_through(buffer_);
  buffer_.clear();
}

void NewFile::write_through(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
    check(written >= 0 || errno == EINTR);
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
}

void NewFile::set_modified(const timespec& time) {
  flush();
  const std::array times{time, time};
  futimens(file_.get(), times.data());
}

bool NewFile::publish_if_free() {
  flush();
  if (renameat2(AT_FDCWD, temporary_.c_str(), AT_FDCWD, path_.c_str(), RENAME_NOREPLACE) != 0) {
    check(errno == EEXIST);
    return false;
  }
  temporary_.clear();
  return true;
}

void NewFile::publish(bool durable) {
  flush();
  check(!durable || fsync(file_.get()) == 0);
  durable ? rename_durably(temporary_, path_)
          : check(rename(temporary_.c_str(), path_.c_str()) == 0);
  temporary_.clear();
}

}  // namespace sang
