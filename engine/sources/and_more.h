#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>

namespace sang {

/// For a message that names the first few of some things: " and 3 more", or nothing for none.
[[nodiscard]] inline std::string and_more(std::size_t count) {
  return count > 0 ? fmt::format(" and {} more", count) : "";
}

}  // namespace sang
