#include "engine/indexing/textless.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ingest/html/page.h"

namespace sang {

bool lacks_text(const Document& document, std::string_view bytes) {
  const auto is_title = [](const Block& block) { return block.field == Field::title; };
  if (!document.cells.empty()) return false;
  return document.blocks.empty() ||
         (std::ranges::all_of(document.blocks, is_title) && looks_like_html(bytes));
}

void Textless::add(std::string name) {
  constexpr std::size_t kMostNamed = 5;
  if (count_++ < kMostNamed) first_names_.push_back(std::move(name));
}

void Textless::tell(const Context& context) const {
  if (count_ == 0) return;
  context.note(fmt::format(
      "{} {} no text: {}{}. An empty file, a scan or a page built by script has none to read.",
      count_, count_ == 1 ? "document has" : "documents have", fmt::join(first_names_, "; "),
      count_ > first_names_.size() ? " and others" : ""));
}

}  // namespace sang
