#pragma once

#include <initializer_list>
#include <string_view>

namespace sang {

/// Whether `name` ends in one of `extensions`, given with their dots, in either letter case.
[[nodiscard]] bool has_extension(std::string_view name,
                                 std::initializer_list<std::string_view> extensions);

/// The name of what a compressed file holds: "a.csv" for "a.csv.gz". Other names stay as they are.
[[nodiscard]] std::string_view uncompressed_name(std::string_view name);

}  // namespace sang
