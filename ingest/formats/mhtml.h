#pragma once

#include <string_view>

#include "ingest/document.h"

namespace sang {

/// Whether these bytes are a page that a browser saved as one file.
[[nodiscard]] bool is_mhtml(std::string_view bytes);

/// Reads the first HTML part. Throws `Error` if there is none.
[[nodiscard]] Document read_mhtml(std::string_view bytes);

}  // namespace sang
