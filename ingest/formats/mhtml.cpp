#include "ingest/formats/mhtml.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <mimetic/codec/qp.h>

#include <cstring>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "ingest/charset.h"
#include "ingest/header_fields.h"
#include "ingest/html/page.h"
#include "ingest/legacy/repair.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

bool has_value(const HeaderFields& part, std::string_view name, std::string_view start) {
  return absl::AsciiStrToLower(std::string(part[name].substr(0, start.size()))) == start;
}

// Takes `text` up to and with the next `delimiter`. Unlike find, memmem is linear.
std::string_view take_until(std::string_view& text, std::string_view delimiter) {
  if (text.empty()) return {};
  const void* found = memmem(text.data(), text.size(), delimiter.data(), delimiter.size());
  if (found == nullptr) return std::exchange(text, {});
  const std::string_view taken(text.data(), static_cast<const char*>(found));
  text.remove_prefix(taken.size() + delimiter.size());
  return taken;
}

// mimetic's own parser is not used: it would copy every image, and recurse to any depth.
std::optional<HeaderFields> html_part(const HeaderFields& entity, int depth = 0) {
  // Mail puts the page in a second multipart, and nothing real goes further than a third.
  constexpr int kDeepest = 3;
  if (has_value(entity, "Content-Type", "text/html") ||
      has_value(entity, "Content-Type", "application/xhtml")) {
    return entity;
  }
  const std::string_view boundary = parameter_of(entity["Content-Type"], "boundary");
  if (boundary.empty() || depth == kDeepest) return std::nullopt;
  const std::string delimiter = "--" + std::string(boundary);
  std::string_view rest = entity.body;
  for (take_until(rest, delimiter); !rest.empty();) {
    std::string_view part = take_until(rest, "\n" + delimiter);
    take_until(part, "\n");  // The end of the delimiter's line.
    if (auto found = html_part(HeaderFields(part), depth + 1)) return found;
  }
  return std::nullopt;
}

std::string decoded_body(const HeaderFields& part) {
  std::string bytes;
  if (has_value(part, "Content-Transfer-Encoding", "quoted-printable")) {
    mimetic::QP::Decoder().process(part.body.begin(), part.body.end(), std::back_inserter(bytes));
  } else if (has_value(part, "Content-Transfer-Encoding", "base64")) {
    if (!absl::Base64Unescape({part.body.data(), part.body.size()}, &bytes)) {
      throw Error("it is an MHTML file whose HTML part is damaged");
    }
  } else {
    bytes = part.body;
  }
  return bytes;
}

}  // namespace

bool is_mhtml(std::string_view bytes) {
  // Every document is asked, and nearly all are ruled out by not beginning with a header's name.
  constexpr std::size_t kLongestName = 32;
  constexpr std::size_t kLongestHeaders = 4096;
  const std::string_view start = bytes.substr(0, kLongestName);
  const std::size_t colon = start.find(':');
  if (colon == std::string_view::npos || start.find(' ') < colon) return false;
  const HeaderFields message(bytes.substr(0, kLongestHeaders));
  // A page with no images may be the whole message.
  return has_value(message, "Content-Type", "multipart/related") ||
         (has_value(message, "Content-Type", "text/html") && !message["Content-Location"].empty() &&
          !message["Content-Transfer-Encoding"].empty());
}

Document read_mhtml(std::string_view bytes) {
  const std::optional<HeaderFields> part = html_part(HeaderFields(bytes));
  if (!part) throw Error("it is an MHTML file with no HTML part");
  const std::string body = decoded_body(*part);
  Decoded decoded = decode(body, parameter_of((*part)["Content-Type"], "charset"));
  reconsider_charset(body, decoded);
  Document document = read_html(decoded.text);
  document.encoding = std::move(decoded.encoding);
  const std::string_view location = (*part)["Content-Location"];
  if (location.starts_with("http")) document.url = to_valid_utf8(location);
  return document;
}

}  // namespace sang
