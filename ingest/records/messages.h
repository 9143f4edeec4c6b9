#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sang::records {

/// A name or a value for a message, cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// "a, b, c", or the first of very many and how many more there are.
[[nodiscard]] std::string listed(const std::vector<std::string>& names,
                                 std::string_view last_joint = ", ");

}  // namespace sang::records
