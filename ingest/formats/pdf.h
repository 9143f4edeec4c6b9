#pragma once

#include <string_view>

#include "ingest/document.h"

namespace sang {

[[nodiscard]] bool is_pdf(std::string_view name, std::string_view bytes);

/// Reads a PDF with `pdftotext`. Throws `Error` if that is missing or finds no text.
[[nodiscard]] Document read_pdf(std::string_view bytes);

}  // namespace sang
