#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "ingest/html/page.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  static_cast<void>(sang::looks_like_html(bytes));
  static_cast<void>(sang::declared_charset(bytes));
  const sang::Document page = sang::read_html(bytes);
  std::size_t next = 0;
  for (const sang::Block& block : page.blocks) {
    if (block.begin != next || block.end <= block.begin || block.end > page.text.size()) {
      std::abort();
    }
    next = std::size_t{block.end} + 1;
  }
  return 0;
}
