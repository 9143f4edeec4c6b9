#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace sang::web {

/// A file that is compiled into the program.
struct Asset {
  std::string_view name;  ///< Its path under tools/web, or under corpora.
  std::string_view bytes;

  [[nodiscard]] std::string_view content_type() const {
    if (name.ends_with(".html")) return "text/html; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    return name.ends_with(".svg") ? "image/svg+xml" : "application/json";
  }
};

[[nodiscard]] std::span<const Asset> assets();

/// Null if there is none of that name.
[[nodiscard]] inline const Asset* find_asset(std::string_view name) {
  const auto found = std::ranges::find(assets(), name, &Asset::name);
  return found == assets().end() ? nullptr : &*found;
}

}  // namespace sang::web
