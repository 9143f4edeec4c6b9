#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sang {

/// Whether a file or folder of this name is one that its owner does not see.
[[nodiscard]] bool is_hidden(std::string_view name);

/// Whether a file of this name comes with saved pages and is never a document.
[[nodiscard]] bool is_clutter(std::string_view name);

/// Browsers save the images of X.html in X_files. `exists` is asked about such pages.
[[nodiscard]] bool holds_parts_of_a_page(
    const std::string& folder, const std::function<bool(const std::string& page)>& exists);

}  // namespace sang
