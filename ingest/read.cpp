#include "ingest/read.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "ingest/cells.h"
#include "ingest/charset.h"
#include "ingest/containers/signatures.h"
#include "ingest/formats/markdown.h"
#include "ingest/formats/mhtml.h"
#include "ingest/formats/package.h"
#include "ingest/formats/pdf.h"
#include "ingest/html/page.h"
#include "ingest/http_headers.h"
#include "ingest/legacy/repair.h"
#include "ingest/plain_text.h"
#include "ingest/terminal_codes.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace sang {
namespace {

// A tenth of random bytes are control characters. Text may draw a box with one or two of them.
bool is_binary(std::string_view text) {
  constexpr std::size_t kSample = 2048;
  constexpr std::size_t kOneIn = 32;
  constexpr int kKindsInText = 2;
  const std::string_view sample = text.substr(0, kSample);
  const auto is_control = [](unsigned char byte) {
    // Backspace to carriage return lay text out, and ESC colours it.
    const bool lays_out = static_cast<unsigned char>(byte - '\b') <= '\r' - '\b';
    return static_cast<std::uint8_t>((byte < ' ') - lays_out - (byte == '\x1B'));
  };
  std::uint16_t controls = 0;
  for (const char byte : sample) controls += is_control(byte);
  if (controls < 2 || controls * kOneIn <= sample.size()) return false;
  std::uint32_t kinds = 0;
  for (const char byte : sample) kinds |= is_control(byte) != 0 ? 1U << byte : 0;
  return (kinds & 1) != 0 || std::popcount(kinds) > kKindsInText;
}

void refuse_old_office_formats(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")) {
    throw Error("it is an old or encrypted Office file. Save it as .docx, PDF or CSV.");
  }
  if (bytes.starts_with("{\\rtf1")) throw Error("it is an RTF file. Save it as .docx or PDF.");
}

Document read_text(std::string utf8, std::string_view name, bool is_served_as_html) {
  drop_terminal_codes(utf8);
  if (is_markdown(name)) return read_markdown(utf8);
  if (is_served_as_html || looks_like_html(utf8)) return read_html(utf8);
  return read_plain_text(std::move(utf8));
}

}  // namespace

void check_document_size(std::size_t size) {
  if (size > kMaxDocumentBytes) throw Error("it is over the limit of 64 MiB for one document");
}

Document read_document(std::string_view bytes, std::string_view name) {
  check_document_size(bytes.size());
  if (is_mhtml(bytes)) return repaired(read_mhtml(bytes));
  const Response response = split_http_headers(bytes);
  if (wrapping_of(response.body) == Wrapping::zip) return repaired(read_package(response.body));
  if (is_pdf(name, response.body)) return repaired(read_pdf(response.body));
  refuse_old_office_formats(response.body);

  Decoded decoded = decode(response.body, response.charset);
  reconsider_charset(response.body, decoded);
  if (is_binary(decoded.text)) throw Error("it is binary, not text");
  Document document = read_text(std::move(decoded.text), name, response.is_html);
  document.encoding = std::move(decoded.encoding);
  return repaired(std::move(document));
}

const Block* title_block_of(const Document& document) {
  const auto best = std::ranges::min_element(document.blocks, {}, [](const Block& block) {
    return std::pair(block.boilerplate && block.field != Field::title, block.field);
  });
  return best == document.blocks.end() ? nullptr : &*best;
}

std::string shortened(std::string_view line, std::size_t limit) {
  constexpr std::string_view kEllipsis = "…";
  if (line.size() <= limit) return std::string(line);
  const std::string_view start = truncated(line, limit - kEllipsis.size());
  const std::size_t space = start.rfind(' ');
  return std::string(space > limit / 2 ? start.substr(0, space) : start).append(kEllipsis);
}

std::string title_of(const Document& document) {
  constexpr std::size_t kLongestTitle = 200;
  const Block* best = title_block_of(document);
  if (best == nullptr) return title_of_cells(document.cells);
  const std::string_view text = document.text_of(*best);
  return shortened(text.substr(0, text.find('\n')), kLongestTitle);
}

const Block* headline_of(const Document& document) {
  const auto& blocks = document.blocks;
  const auto title = std::ranges::find(blocks, Field::title, &Block::field);
  if (title == blocks.end() || std::ranges::count(blocks, false, &Block::boilerplate) < 2)
    return nullptr;
  const auto headline = std::ranges::find_if(blocks, [&](const Block& block) {
    return &block != &*title && !block.boilerplate &&
           document.text_of(block) == document.text_of(*title);
  });
  return headline == blocks.end() ? nullptr : &*headline;
}

std::string main_text(const Document& document, const Block* omitted) {
  std::string text;
  for (const Block& block : document.blocks) {
    if (block.boilerplate || &block == omitted) continue;
    if (!text.empty()) text += '\n';
    text += document.text_of(block);
  }
  return text;
}

}  // namespace sang
