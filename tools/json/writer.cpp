#include "tools/json/writer.h"

#include <fmt/compile.h>
#include <simdjson.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace sang {

void write_json(std::string& out, std::string_view text) {
  unsigned char high = 0;
  unsigned char special = 0;
  for (const unsigned char c : text) {
    high |= c & 0x80;
    special |= static_cast<unsigned char>(c < ' ') | static_cast<unsigned char>(c == '"') |
               static_cast<unsigned char>(c == '\\');
  }
  if (special == 0 && (high == 0 || simdjson::validate_utf8(text))) {
    out += '"';
    out += text;
    out += '"';
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

void write_json(std::string& out, double number) {
  std::array<char, 32> digits{};
  out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
}

void write_json(std::string& out, std::size_t number) { out += std::to_string(number); }

}  // namespace sang
