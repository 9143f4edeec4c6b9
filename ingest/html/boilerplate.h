#pragma once

#include "ingest/document.h"
#include "ingest/html/outline.h"

namespace sang::html {

/// The outline's document, with all but its main text marked as boilerplate. A page with any text
/// has some main text; one with next to none gains its description and `<noscript>` text.
[[nodiscard]] Document mark_boilerplate(Outline outline);

}  // namespace sang::html
