#include "ingest/terminal_codes.h"

#include <string_view>
#include <utility>

namespace sang {
namespace {

constexpr char kEscape = '\x1B';
constexpr std::string_view kParameters = "0123456789;:?";

}  // namespace

std::size_t TerminalCodes::drop(std::span<char> part) {
  const std::string_view text(part.data(), part.size());
  if (state_ == State::text && !text.contains(kEscape)) return part.size();
  std::size_t kept = 0;
  for (const char c : text) {
    if (!is_code(c)) part[kept++] = c;
  }
  return kept;
}

bool TerminalCodes::is_code(char c) {
  const State before = std::exchange(state_, State::text);
  if (c == kEscape) {
    state_ = State::escape;
  } else if (before == State::escape) {
    if (c == '[') state_ = State::parameters;
    if (c == '(') state_ = State::charset;  // tput ends a color with ESC ( B.
  } else if (before == State::parameters && kParameters.contains(c)) {
    state_ = State::parameters;
  } else if (before != State::text) {
    // A code ends in an ASCII letter or sign. One that is cut short must not take what follows.
    return c >= '@' && c <= '~';
  }
  return state_ != State::text;
}

}  // namespace sang
