#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace sang {

/// Takes out the codes that color text saved from a terminal, such as ESC [ 3 2 m, which would
/// stick to the next word. The text may come in parts, in any charset in which ASCII is ASCII.
class TerminalCodes {
 public:
  /// Moves what is left of the next `part` to its start, and returns the size of that.
  [[nodiscard]] std::size_t drop(std::span<char> part);

 private:
  enum class State { text, escape, parameters, charset };

  bool is_code(char c);

  State state_ = State::text;
};

/// The same for a whole text.
inline void drop_terminal_codes(std::string& text) { text.resize(TerminalCodes().drop(text)); }

}  // namespace sang
