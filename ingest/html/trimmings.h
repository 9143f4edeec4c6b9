#pragma once

#include <cstddef>
#include <optional>

#include "ingest/document.h"

namespace sang::html {

/// Marks as boilerplate what is told by its shape alone: menus and lists that are only links, their
/// headings, and a closing copyright line. A page with no sentence besides these keeps them.
void mark_trimmings(Document& page, std::optional<std::size_t> headline);

}  // namespace sang::html
