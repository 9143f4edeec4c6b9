#include "tools/server/forms.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <charconv>

#include "sang/error.h"
#include "tools/server/message.h"

namespace sang::server {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// The value of `name` in a header such as `form-data; name="a"; filename="b.html"`.
std::optional<std::string> parameter(std::string_view header, std::string_view name) {
  for (std::size_t start = 0; (start = header.find(';')) != kNone;) {
    header.remove_prefix(start + 1);
    const std::size_t equals = header.find_first_of("=;");
    if (equals == kNone || header[equals] == ';') continue;
    const std::string key =
        absl::AsciiStrToLower(absl::StripAsciiWhitespace({header.data(), equals}));
    header.remove_prefix(equals + 1);
    const bool is_quoted = header.starts_with('"');
    header.remove_prefix(is_quoted ? 1 : 0);
    const std::string_view value = header.substr(0, header.find(is_quoted ? '"' : ';'));
    // These three are all that browsers escape.
    if (key == name) {
      return absl::StrReplaceAll(std::string(value), {{"%22", "\""}, {"%0D", "\r"}, {"%0A", "\n"}});
    }
    header.remove_prefix(value.size());
  }
  return std::nullopt;
}

FormPart part_of(std::string_view bytes) {
  const std::size_t end = bytes.find("\r\n\r\n");
  const std::string_view headers = bytes.substr(0, end);
  const std::size_t start =
      absl::AsciiStrToLower({headers.data(), headers.size()}).find("\r\ncontent-disposition:");
  if (end == kNone || start == kNone)
    throw Error::usage("a part of the form has no Content-Disposition.");
  const std::string_view line = headers.substr(start, headers.find("\r\n", start + 2) - start);
  return {parameter(line, "name").value_or(""), parameter(line, "filename"), bytes.substr(end + 4)};
}

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%') {
      const std::string_view digits = text.substr(i + 1, 2);
      if (std::from_chars(digits.begin(), digits.end(), byte, 16).ptr != digits.begin() + 2)
        throw Error::usage("a % in the address is not followed by two hex digits. Write it %25.");
      i += 2;
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

std::vector<std::pair<std::string, std::string>> query_pairs(std::string_view query) {
  std::vector<std::pair<std::string, std::string>> pairs;
  while (!query.empty()) {
    std::string pair(query.substr(0, query.find('&')));
    query.remove_prefix(std::min(query.size(), pair.size() + 1));
    std::ranges::replace(pair, '+', ' ');
    const std::string_view key = std::string_view(pair).substr(0, pair.find('='));
    if (!key.empty()) {
      pairs.emplace_back(percent_decoded(key),
                         percent_decoded(pair.substr(std::min(pair.size(), key.size() + 1))));
    }
  }
  return pairs;
}

std::vector<FormPart> form_parts(std::string_view content_type, std::string_view body,
                                 std::size_t most) {
  constexpr std::size_t kLongestBoundary = 70;  // RFC 2046.
  const std::string boundary = parameter(content_type, "boundary").value_or("");
  if (boundary.empty() || boundary.size() > kLongestBoundary)
    throw Error::usage("the form's Content-Type needs a boundary of 1 to 70 characters.");
  const std::string divider = "\r\n--" + boundary;
  // The first has no line end before it.
  std::size_t at = body.find(divider.substr(2));
  std::vector<FormPart> parts;
  for (std::size_t length = divider.size() - 2; at != kNone; length = divider.size()) {
    body.remove_prefix(at + length);
    if (body.starts_with("--")) return parts;
    if (parts.size() == most)
      throw Refusal(413, "the form has too many parts. Send fewer at a time.");
    if ((at = body.find(divider)) != kNone) parts.push_back(part_of(body.substr(0, at)));
  }
  throw Error::usage("the form is cut short: its last boundary is missing.");
}

}  // namespace sang::server
