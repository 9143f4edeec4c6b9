#include "ingest/http_headers.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <string>

#include "ingest/header_fields.h"

namespace sang {
namespace {

bool is_header_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char c) {
    return absl::ascii_isalnum(c) || c == '-' || c == '_';
  });
}

}  // namespace

Response split_http_headers(std::string_view bytes) {
  const Response whole{.body = bytes};
  Response response{.body = bytes};
  const bool has_status = bytes.starts_with("HTTP/");
  bool has_type = false;
  bool has_server = false;
  for (bool first = true; !response.body.empty(); first = false) {
    const std::string_view line = response.body.substr(0, response.body.find('\n'));
    const std::string_view name = line.substr(0, line.find(':'));
    const bool is_blank = line.empty() || line == "\r";
    const bool is_header = name.size() < line.size() && is_header_name(name);
    const bool continues = !first && (line.starts_with(' ') || line.starts_with('\t'));
    if (!is_blank && !is_header && !continues && !(first && has_status)) break;
    response.body.remove_prefix(std::min(line.size() + 1, response.body.size()));
    if (is_blank) break;

    const std::string key = absl::AsciiStrToLower(std::string(name));
    if (!has_status && (key == "from" || key == "subject")) return whole;
    has_server = has_server || key == "server";
    if (key == "content-type") {
      const std::string lowered = absl::AsciiStrToLower(std::string(line));
      response.is_html = lowered.contains("html");
      response.charset = parameter_of(line, "charset");
      has_type = true;
    }
  }
  // Crawlers often drop the status line.
  return has_status || response.is_html || (has_server && has_type) ? response : whole;
}

}  // namespace sang
