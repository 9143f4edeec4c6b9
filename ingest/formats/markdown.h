#pragma once

#include <string_view>

#include "ingest/document.h"

namespace sang {

/// Markdown can only be known by its name, since any text is valid.
[[nodiscard]] bool is_markdown(std::string_view name);

/// Reads CommonMark with GitHub's tables, all as main text. Of front matter, only the title is
/// kept. Leaves `encoding` empty.
[[nodiscard]] Document read_markdown(std::string_view utf8);

}  // namespace sang
