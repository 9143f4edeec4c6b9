#include "ingest/containers/http_body.h"

#include <absl/strings/ascii.h>

#include <charconv>
#include <utility>

#include "ingest/containers/decompress.h"
#include "ingest/containers/signatures.h"
#include "ingest/html/ascii.h"
#include "sang/error.h"

namespace sang {
namespace {

// Some crawlers join the chunks and keep the header, so a body that has none stays as it is.
std::string joined_chunks(std::string_view body) {
  std::string joined;
  for (std::string_view rest = body; !rest.empty();) {
    const std::size_t line_end = rest.find('\n');
    const std::string_view digits = html::trim(rest.substr(0, rest.find_first_of(";\n")));
    std::size_t size = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), size, 16);
    if (error != std::errc() || end != digits.end() || line_end == std::string_view::npos) {
      return joined.empty() ? std::string(body) : joined;
    }
    if (size == 0) break;
    const std::string_view chunk = rest.substr(line_end + 1, size);
    joined += chunk;
    rest.remove_prefix(line_end + 1 + chunk.size());
    if (rest.starts_with('\r')) rest.remove_prefix(1);
    if (rest.starts_with('\n')) rest.remove_prefix(1);
  }
  return joined;
}

std::string lowered(std::string_view text) { return absl::AsciiStrToLower(std::string(text)); }

}  // namespace

std::string http_body(const HeaderFields& response, const Expansion& expansion) {
  std::string body = lowered(response["Transfer-Encoding"]).ends_with("chunked")
                         ? joined_chunks(response.body)
                         : std::string(response.body);
  const std::string encoding = lowered(response["Content-Encoding"]);
  if (encoding == "br") throw Error("it is compressed with Brotli, which sang does not read");
  // By the signature where there is one, since crawlers also unpack a body and keep its header.
  const Wrapping wrapping = wrapping_of(body);
  if (wrapping != Wrapping::gzip && wrapping != Wrapping::other_compression &&
      encoding != "deflate") {
    return body;
  }
  std::string unpacked;
  ByteStream(expansion.unpacked(decompressed(ByteStream(source_of(body))))).take_document(unpacked);
  return unpacked;
}

}  // namespace sang
