#include "tools/output/console.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace sang::tools {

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

void Console::print(std::string_view text) {
  constexpr std::size_t kBufferSize = 1 << 16;
  pending_ += text;
  if (is_terminal_ || pending_.size() >= kBufferSize) flush();
}

}  // namespace sang::tools
