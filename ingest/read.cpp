#include "ingest/read.h"

#include <algorithm>
#include <utility>

#include "ingest/charset.h"
#include "ingest/html/page.h"
#include "ingest/http_headers.h"
#include "ingest/plain_text.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

// Control characters are a tenth of random bytes. Real text has a stray one at most.
bool is_binary(std::string_view text) {
  constexpr std::size_t kSample = 2048;
  constexpr std::size_t kOneIn = 32;
  const std::string_view sample = text.substr(0, kSample);
  std::uint16_t controls = 0;
  for (const unsigned char byte : sample) {
    // Backspace to carriage return lay text out, and ESC colours it.
    controls += static_cast<int>(byte < ' ') & static_cast<int>(byte < '\b' || byte > '\r') &
                static_cast<int>(byte != '\x1B');
  }
  return controls > 1 && controls * kOneIn > sample.size();
}

}  // namespace

void check_document_size(std::size_t size) {
  if (size > kMaxDocumentBytes) throw Error("it is over the limit of 64 MiB for one document");
}

Document read_document(std::string_view bytes) {
  check_document_size(bytes.size());
  const Response response = split_http_headers(bytes);
  Decoded decoded = decode(response.body, response.charset);
  if (is_binary(decoded.text)) throw Error("it is binary, not text");
  Document document = response.is_html || looks_like_html(decoded.text)
                          ? read_html(decoded.text)
                          : read_plain_text(std::move(decoded.text));
  document.encoding = std::move(decoded.encoding);
  return document;
}

std::string title_of(const Document& document) {
  constexpr std::size_t kLongestTitle = 200;
  const auto best = std::ranges::min_element(document.blocks, {}, [](const Block& block) {
    return std::pair(block.boilerplate && block.field != Field::title, block.field);
  });
  if (best == document.blocks.end()) return {};
  const std::string_view text = document.text_of(*best);
  return std::string(truncated(text.substr(0, text.find('\n')), kLongestTitle));
}

std::string main_text(const Document& document) {
  std::string text;
  for (const Block& block : document.blocks) {
    if (block.boilerplate) continue;
    if (!text.empty()) text += '\n';
    text += document.text_of(block);
  }
  return text;
}

}  // namespace sang
