#pragma once

#include <string_view>

#include "ingest/document.h"

namespace sang {

/// Whether a zip file is one document of an office program, by its name or its first entry.
[[nodiscard]] bool is_package(std::string_view name, std::string_view head);

/// Reads a zip file that is a .docx. Of any other, throws `Error` saying what it is.
[[nodiscard]] Document read_package(std::string_view bytes);

}  // namespace sang
