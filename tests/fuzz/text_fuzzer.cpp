#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "ingest/legacy/piece_decoder.h"
#include "ingest/read.h"
#include "ingest/terms/analyzer.h"
#include "ingest/unicode.h"
#include "sang/error.h"

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void check(const sang::Document& document) {
  require(sang::is_utf8(document.text));
  std::size_t next = 0;
  for (const sang::Block& block : document.blocks) {
    require(next <= block.begin && block.begin < block.end && block.end <= document.text.size());
    require(sang::is_utf8(document.text_of(block)));
    next = block.end;
  }
  for (const sang::Link& link : document.links) {
    require(link.begin <= link.end && link.end <= document.text.size());
  }
}

}  // namespace

// Chance would hardly spell Vietnamese in an old encoding, so seeds/text/ has some of each.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  static sang::Analyzer analyzer({});
  try {
    const sang::Document document = sang::read_document(bytes);
    check(document);
    analyzer.analyze(document);
    require(sang::is_utf8(sang::PieceDecoder(bytes).text_of(bytes)));
  } catch (const sang::Error&) {
    return 0;  // Refusing is a right answer.
  }
  return 0;
}
