#include "engine/disk/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "ingest/hash.h"

namespace sang {
namespace {

constexpr std::string_view kDraftPrefix = ".sang-";
constexpr std::string_view kDraftSuffix = ".part";

bool is_called(const Descriptor& file, const std::filesystem::path& path) {
  struct stat status{};
  return fstat(file.get(), &status) == 0 && status.st_ino == FileStamp::of(path).inode;
}

// A draft is locked for as long as its writer lives.
bool remove_if_abandoned(const std::filesystem::path& draft) {
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return flock(file.get(), LOCK_EX | LOCK_NB) == 0 && is_called(file, draft) &&
         unlink(draft.c_str()) == 0;
}

}  // namespace

std::string system_cause() {
  std::string cause = std::generic_category().message(errno);
  cause[0] = static_cast<char>(std::tolower(cause[0]));
  return cause;
}

Error file_error() {
  if (errno == EMFILE) {
    return Error("too many files are open. Raise `ulimit -n`, or give fewer --threads.",
                 Error::Kind::system);
  }
  const bool has_run_out = errno == ENFILE || errno == ENOMEM;
  return Error(system_cause(), has_run_out ? Error::Kind::system : Error::Kind::failed);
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
  if (memory == MAP_FAILED) throw file_error();
  return {{static_cast<const char*>(memory), size},
          std::shared_ptr<void>(memory, [size](void* mapped) { munmap(mapped, size); })};
}

void sync_name(const std::filesystem::path& path) {
  const Descriptor folder = Descriptor::open((path.parent_path() / ".").c_str());
  // A folder that may be written but not listed cannot be synced, nor can any on some file systems.
  if (folder.is_open() ? fsync(folder.get()) != 0 && errno != EINVAL : errno != EACCES)
    throw Error("cannot write " + path.string() + ": " + system_cause(), Error::Kind::system);
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0)
    throw Error("cannot write " + to.string() + ": " + system_cause(), Error::Kind::system);
  sync_name(to);
}

void remove_abandoned_drafts(const std::filesystem::path& folder) {
  std::error_code error;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = file.filename();
    if (name.starts_with(kDraftPrefix) && name.ends_with(kDraftSuffix)) remove_if_abandoned(file);
  }
}

NewFile::NewFile(std::filesystem::path path) : path_(std::move(path)) {
  for (std::uint64_t taken = 0;;) {
    temporary_ = path_.parent_path() / fmt::format("{}{:016x}{}", kDraftPrefix,
                                                   hash_bytes(path_.filename().native(), taken),
                                                   kDraftSuffix);
    Descriptor file(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open()) {
      check(errno == EEXIST);
      if (!remove_if_abandoned(temporary_)) ++taken;
      continue;
    }
    // Until it is locked, another process may take it for abandoned.
    if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) continue;
    file_ = std::move(file);
    if (is_called(file_, temporary_)) return;
  }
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
  check(rename(temporary_.c_str(), path_.c_str()) == 0);
  temporary_.clear();
  if (durable) sync_name(path_);
}

}  // namespace sang
