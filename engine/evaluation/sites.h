#pragma once

#include <string>
#include <string_view>

namespace sang {

/// In lower case, with no `www.`, user or port. Empty if `url` is relative.
[[nodiscard]] std::string host_of(std::string_view url);

/// The folder in `id` that follows its label's, or else its source's. Empty if there is none.
[[nodiscard]] std::string site_folder(const std::string& id, const std::string& label);

}  // namespace sang
