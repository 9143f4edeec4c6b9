#include "ingest/header_fields.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <algorithm>
#include <string>
#include "ingest/html/ascii.h"

namespace sang {
namespace {

std::size_t after_line(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size() - 1) + 1;
}

}  // namespace

HeaderFields::HeaderFields(std::string_view message) : body(message) {
  while (!body.empty()) {
    const std::string_view line = body.substr(0, after_line(body, 0));
    body.remove_prefix(line.size());
    if (line == "\n" || line == "\r\n") break;
    lines = message.substr(0, message.size() - body.size());
  }
}

std::string_view HeaderFields::operator[](std::string_view name) const {
  for (std::size_t at = 0; at < lines.size(); at = after_line(lines, at)) {
    const std::size_t colon = at + name.size();
    if (colon >= lines.size() || lines[colon] != ':' ||
        !absl::EqualsIgnoreCase({&lines[at], name.size()}, {name.data(), name.size()})) {
      continue;
    }
    std::size_t end = after_line(lines, colon);
    while (end < lines.size() && absl::ascii_isblank(lines[end])) end = after_line(lines, end);
    return html::trim(lines.substr(colon + 1, end - colon - 1));
  }
  return {};
}

std::string_view parameter_of(std::string_view value, std::string_view name) {
  const std::size_t at = absl::AsciiStrToLower(std::string(value)).find(std::string(name) + '=');
  if (at == std::string_view::npos) return {};
  value = html::trim(value.substr(at + name.size() + 1));
  if (value.starts_with('"') || value.starts_with('\'')) {
    return html::trim(value.substr(1, value.find(value[0], 1) - 1));
  }
  return value.substr(0, value.find_first_of("\"; \r\n"));
}

}  // namespace sang
