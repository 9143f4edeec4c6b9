#pragma once

#include <string>

#include "ingest/document.h"

namespace sang {

/// Splits text into paragraphs. A message's Subject line is its title.
[[nodiscard]] Document read_plain_text(std::string text);

}  // namespace sang
