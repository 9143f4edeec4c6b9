#include "tools/cli/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace sang::tools {
namespace {

// A quick command shows no bar at all, and a slow one does not flicker.
constexpr std::chrono::milliseconds kProgressInterval{120};

std::atomic<bool> interrupted;
volatile std::sig_atomic_t caught_signal = 0;

}  // namespace

Terminal::Terminal(bool json, bool quiet)
    : Console(json, isatty(STDOUT_FILENO) != 0),
      quiet_(quiet),
      next_progress_(std::chrono::steady_clock::now() + kProgressInterval) {}

Terminal::~Terminal() {
  clear_progress();
  std::fwrite(pending_.data(), 1, pending_.size(), stdout);
  std::fflush(stdout);
}

Context Terminal::context(unsigned threads) {
  Context context{.threads = threads, .cancel = &interrupted};
  context.on_note = [this](std::string_view text) { note(text); };
  context.on_skip = [this](std::string_view input, std::string_view cause) {
    skipped_ = true;
    clear_progress();
    std::fputs(fmt::format("sang: skipped {}: {}\n", printable(input), printable(cause)).c_str(),
               stderr);
  };
  if (!quiet_ && isatty(STDERR_FILENO) != 0) {
    context.on_progress = [this](auto... report) { show_progress(report...); };
  }
  return context;
}

void Terminal::flush() {
  if (is_terminal()) clear_progress();
  const bool written =
      std::fwrite(pending_.data(), 1, pending_.size(), stdout) == pending_.size() &&
      std::fflush(stdout) == 0;
  pending_.clear();
  if (written) return;
  if (errno == EINTR || errno == EPIPE) throw Error("stopped", Error::Kind::cancelled);
  throw Error(fmt::format("cannot write the results: {}", std::strerror(errno)));
}

void Terminal::note(std::string_view text) {
  if (quiet_) return;
  clear_progress();
  std::fputs(fmt::format("sang: {}\n", printable(text)).c_str(), stderr);
}

void Terminal::show_progress(std::string_view stage, std::size_t done, std::size_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_ && !(total == 0 && done == 0 && progress_shown_)) return;
  next_progress_ = now + kProgressInterval;
  constexpr std::size_t kWidth = 24;
  std::string line(stage);
  if (total > 0) {
    line += fmt::format(" [{:<{}}] {} of {}", std::string(kWidth * done / total, '#'), kWidth, done,
                        total);
  } else {
    line += done > 0 ? fmt::format(": {}", done) : "...";
  }
  std::fputs(fmt::format("\r{}\x1B[K", line).c_str(), stderr);
  progress_shown_ = true;
}

void Terminal::clear_progress() {
  if (progress_shown_) std::fputs("\r\x1B[K", stderr);
  progress_shown_ = false;
}

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int signal) {
    caught_signal = signal;
    interrupted = true;
  };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

void die_of_interrupt() {
  if (caught_signal == 0) return;
  std::fputs("sang: stopped. Nothing is lost; running it again goes on from here.\n", stderr);
  std::raise(caught_signal);
}

}  // namespace sang::tools
