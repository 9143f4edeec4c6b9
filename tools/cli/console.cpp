#include "tools/cli/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace sang::cli {
namespace {

// A quick command shows no bar at all, and a slow one does not flicker.
constexpr std::chrono::milliseconds kProgressInterval{120};

std::atomic<bool> interrupted;
volatile std::sig_atomic_t caught_signal = 0;

}  // namespace

std::string printable(std::string_view text, bool multiline) {
  std::string result(text);
  for (std::size_t i = 0; i < result.size(); ++i) {
    const auto byte = static_cast<unsigned char>(result[i]);
    if (multiline && (byte == '\n' || byte == '\t')) continue;
    if (byte < ' ' || byte == 0x7F) result[i] = ' ';
    // U+0080 to U+009F are controls too.
    if (byte == 0xC2 && (result[i + 1] & 0xE0) == 0x80) result[i] = result[i + 1] = ' ';
  }
  return result;
}

bool is_printable(std::string_view text) {
  unsigned char doubtful = 0;
  for (const unsigned char byte : text) {
    doubtful |= (byte < ' ' ? 1 : 0) | (byte == 0x7F ? 1 : 0) | (byte == 0xC2 ? 1 : 0);
  }
  return doubtful == 0;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string fixed(double value, int decimals) {
  std::array<char, 320> digits;  // Room for the largest double.
  return {
      digits.data(),
      std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr};
}

Console::Console(bool json, bool quiet)
    : json_(json),
      quiet_(quiet),
      out_is_terminal_(isatty(STDOUT_FILENO) != 0),
      next_progress_(std::chrono::steady_clock::now() + kProgressInterval) {}

Console::~Console() {
  clear_progress();
  std::fwrite(pending_.data(), 1, pending_.size(), stdout);
  std::fflush(stdout);
}

Context Console::context(unsigned threads) {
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

void Console::print(std::string_view text) {
  constexpr std::size_t kBufferSize = 1 << 16;
  pending_ += text;
  if (out_is_terminal_ || pending_.size() >= kBufferSize) flush();
}

void Console::flush() {
  if (out_is_terminal_) clear_progress();
  const bool written =
      std::fwrite(pending_.data(), 1, pending_.size(), stdout) == pending_.size() &&
      std::fflush(stdout) == 0;
  pending_.clear();
  if (written) return;
  if (errno == EINTR || errno == EPIPE) throw Error("stopped", Error::Kind::cancelled);
  throw Error(fmt::format("cannot write the results: {}", std::strerror(errno)));
}

void Console::note(std::string_view text) {
  if (quiet_) return;
  clear_progress();
  std::fputs(fmt::format("sang: {}\n", printable(text)).c_str(), stderr);
}

void Console::show_progress(std::string_view stage, std::size_t done, std::size_t total) {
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

void Console::clear_progress() {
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

}  // namespace sang::cli
