#pragma once

#include <string_view>

namespace sang {

/// Whether a zip file is one document of an office program, by its name or its first entry.
[[nodiscard]] bool is_package(std::string_view name, std::string_view head);

}  // namespace sang
