#pragma once

#include <string>
#include <string_view>

namespace sang {

/// A label or a category as it is stored: valid, composed and trimmed, and with plain spaces for
/// the no-break ones that come with text copied from a page.
[[nodiscard]] std::string tidy_name(std::string_view name);

}  // namespace sang
