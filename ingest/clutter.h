#pragma once

#include <string_view>

namespace sang {

/// Whether a file or folder of this name is one that its owner does not see.
[[nodiscard]] bool is_hidden(std::string_view name);

/// Whether a file of this name comes with saved pages and is never a document.
[[nodiscard]] bool is_clutter(std::string_view name);

}  // namespace sang
