#include "ingest/formats/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <optional>
#include <system_error>

#include "sang/error.h"

namespace sang {
namespace {

using End = ChildResult::End;

[[noreturn]] void fail(int code) {
  const std::string cause = std::system_category().message(code);
  // That is no fault of the document, which must not be skipped for it.
  if (code == EMFILE || code == ENFILE || code == ENOMEM || code == EAGAIN)
    throw Error("cannot start a program: " + cause + ". Give fewer --threads.",
                Error::Kind::system);
  throw Error("the program that reads it cannot be run: " + cause);
}

// Each is opened to close on exec, or the child of another thread would hold it open.
struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {
    if (opened < 0) fail(errno);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number); }

  int number;
};

// Leaves the file's position at its start.
void fill(const Descriptor& file, std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    const ssize_t count =
        TEMP_FAILURE_RETRY(pwrite(file.number, &bytes[at], bytes.size() - at, at));
    if (count < 0) fail(errno);
    at += count;
  }
}

std::optional<pid_t> spawn(std::vector<std::string>& command, const Descriptor& input,
                           const Descriptor& output) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.number, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.number, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int code = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (code == ENOENT) return std::nullopt;
  if (code != 0) fail(code);
  return child;
}

End collect(const Descriptor& pipe, const ChildLimits& limits, std::string& output) {
  using namespace std::chrono;
  const auto deadline = steady_clock::now() + limits.time;
  std::array<char, std::size_t{16} << 10> buffer{};
  while (output.size() <= limits.output_bytes) {
    const auto left = ceil<milliseconds>(deadline - steady_clock::now()).count();
    if (left <= 0) return End::out_of_time;
    pollfd wanted{.fd = pipe.number, .events = POLLIN};
    if (poll(&wanted, 1, static_cast<int>(left)) <= 0) continue;
    const ssize_t count = TEMP_FAILURE_RETRY(read(pipe.number, buffer.data(), buffer.size()));
    if (count <= 0) return count == 0 ? End::succeeded : End::failed;
    output.append(buffer.data(), count);
  }
  return End::too_much_output;
}

}  // namespace

ChildResult run_child(std::vector<std::string> command, std::string_view input,
                      const ChildLimits& limits) {
  // A file in memory, unlike a pipe, neither blocks nor raises a signal if the child stops reading.
  const Descriptor input_file(memfd_create("input", MFD_CLOEXEC));
  fill(input_file, input);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail(errno);
  const Descriptor from_child(ends[0]);
  const std::optional<pid_t> child = spawn(command, input_file, Descriptor(ends[1]));
  if (!child) return {End::not_found};

  ChildResult result;
  result.end = collect(from_child, limits, result.output);
  if (result.end != End::succeeded) kill(*child, SIGKILL);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(*child, &status, 0));
  if (result.end == End::succeeded && status != 0) result.end = End::failed;
  return result;
}

}  // namespace sang
