// Preloaded into the real program, to break it at a chosen step: a write, sync, rename, link or
// unlink under the folder FAULT_ROOT. Steps count from 1.
//
//   FAULT_KILL=N    the process is killed just before step N
//   FAULT_FULL=N    from step N on, the disk is full
//   FAULT_LOG=DIR   DIR/steps gets a byte for each step
//   FAULT_SYNCS=1   for sync K, DIR/K.names gets the inode that was synced and then the whole tree,
//                   and DIR/K.data the file's bytes. power.py makes of them what a cut would leave.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>

namespace {

namespace fs = std::filesystem;

std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string path_of(int file) { return "/proc/self/fd/" + std::to_string(file); }

bool is_watched(const fs::path& path) {
  std::error_code error;
  return fs::weakly_canonical(fs::absolute(path), error)
      .native()
      .starts_with(setting("FAULT_ROOT"));
}

void record_sync(int file) {
  static int count = 0;
  const std::string stem = setting("FAULT_LOG") + "/" + std::to_string(++count);
  struct stat status{};
  fstat(file, &status);
  if (S_ISREG(status.st_mode)) fs::copy_file(path_of(file), stem + ".data");
  std::ofstream names(stem + ".names");
  names << status.st_ino << '\n';
  for (const fs::path& path : fs::recursive_directory_iterator(setting("FAULT_ROOT"))) {
    stat(path.c_str(), &status);
    // A second name keeps the inode's number from being used again.
    std::error_code ignored;
    fs::create_hard_link(path, setting("FAULT_LOG") + "/pin-" + std::to_string(status.st_ino),
                         ignored);
    names << status.st_ino << (S_ISDIR(status.st_mode) ? " d " : " f ") << path.native() << '\n';
  }
}

enum class Need { nothing, room };

std::mutex stepping;
thread_local bool is_stepping = false;
int steps = 0;

// Runs `call`, unless this is the step to break at.
auto step(const fs::path& path, Need need, const auto& call) -> decltype(call()) {
  if (is_stepping || !is_watched(path)) return call();
  const std::scoped_lock lock(stepping);
  is_stepping = true;
  const auto has_come = [](const char* name) {
    return !setting(name).empty() && steps >= std::stoi(setting(name));
  };
  ++steps;
  if (!setting("FAULT_LOG").empty())
    std::ofstream(setting("FAULT_LOG") + "/steps", std::ios::app) << '.';
  if (has_come("FAULT_KILL")) raise(SIGKILL);
  const auto result = need == Need::room && has_come("FAULT_FULL") ? (errno = ENOSPC, -1) : call();
  is_stepping = false;
  return result;
}

template <typename Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

// Nothing need reach the real disk: the log says what would have.
int sync_file(int file) {
  return step(path_of(file), Need::room, [&] {
    if (is_stepping && !setting("FAULT_SYNCS").empty()) record_sync(file);
    return 0;
  });
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names.
extern "C" {

ssize_t write(int file, const void* bytes, size_t size) {
  return step(path_of(file), Need::room,
              [&] { return real<decltype(write)>("write")(file, bytes, size); });
}

int fsync(int file) { return sync_file(file); }

int fdatasync(int file) { return sync_file(file); }

int rename(const char* from, const char* to) noexcept {
  return step(to, Need::nothing,
              [&] { return real<int(const char*, const char*)>("rename")(from, to); });
}

int link(const char* from, const char* to) noexcept {
  return step(to, Need::room,
              [&] { return real<int(const char*, const char*)>("link")(from, to); });
}

int unlink(const char* path) noexcept {
  return step(path, Need::nothing, [&] { return real<int(const char*)>("unlink")(path); });
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
