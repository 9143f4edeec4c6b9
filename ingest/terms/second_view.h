#pragma once

#include <algorithm>
#include <string_view>

#include "ingest/document.h"

namespace sang {

/// `document` with the text of its other field `name`, if it has one, as its only headings. They
/// can then be told from the rest by their place, as co-training needs.
[[nodiscard]] inline Document with_second_view(Document document, std::string_view name) {
  for (Block& block : document.blocks) {
    if (block.field == Field::heading) block.field = Field::body;
  }
  const auto field = std::ranges::find(document.other_fields, name, &OtherField::name);
  if (field == document.other_fields.end() || field->text.empty()) return document;
  const auto begin = static_cast<std::uint32_t>(document.text.size() + 1);
  document.text.append("\n").append(field->text);
  document.blocks.push_back(
      {begin, static_cast<std::uint32_t>(document.text.size()), Field::heading});
  return document;
}

}  // namespace sang
