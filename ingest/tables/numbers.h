#pragma once

#include <optional>
#include <string_view>

namespace sang::records {

/// Whether a cell is blank, `?`, or what a spreadsheet or database writes for nothing.
[[nodiscard]] bool is_blank(std::string_view cell);
/// Likewise among numbers, where `NA` and `-` cannot be values.
[[nodiscard]] bool is_blank_number(std::string_view cell);

/// Reads 3.5, 1e-3, 1,234.5 or 12%. If `decimal` is a comma: 3,5 or 1.234,5.
[[nodiscard]] std::optional<float> parse_number(std::string_view cell, char decimal);

}  // namespace sang::records
