#pragma once

#include <algorithm>
#include <string_view>

#include "ingest/document.h"

namespace sang {

/// Puts `title`, which came beside the document, at its head. Does nothing if it is blank.
inline void retitle(Document& document, std::string_view title) {
  title = title.substr(0, title.find_last_not_of(" \t\r\n") + 1);
  if (title.empty()) return;
  document.text.insert(0, std::string(title) + '\n');
  const auto shift = [&](auto& stretch) {
    stretch.begin += title.size() + 1;
    stretch.end += title.size() + 1;
  };
  std::ranges::for_each(document.blocks, shift);
  std::ranges::for_each(document.links, shift);
  document.blocks.insert(document.blocks.begin(),
                         {0, static_cast<std::uint32_t>(title.size()), Field::title});
}

}  // namespace sang
