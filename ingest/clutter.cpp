#include "ingest/clutter.h"

#include <cctype>
#include <string>

namespace sang {

bool is_hidden(std::string_view name) { return name.starts_with('.') || name == "__MACOSX"; }

bool is_clutter(std::string_view name) {
  constexpr std::string_view kExtensions =
      " avif bmp css eot gif heic ico jpeg jpg js mjs mov mp3 mp4 ogg otf png svg swf tif tiff ttf "
      "wasm wav webm webp woff woff2 ";
  constexpr std::size_t kLongestExtension = 5;
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || name.size() - dot > kLongestExtension + 1) return false;
  if (name.ends_with(".html") || name.ends_with(".txt")) return false;
  std::string extension = " ";
  for (const unsigned char c : name.substr(dot + 1))
    extension += static_cast<char>(std::tolower(c));
  return kExtensions.find(extension + " ") != std::string_view::npos || name == "Thumbs.db" ||
         name == "desktop.ini";
}

bool holds_parts_of_a_page(const std::string& folder,
                           const std::function<bool(const std::string&)>& exists) {
  constexpr std::string_view kSuffix = "_files";
  if (!folder.ends_with(kSuffix)) return false;
  const std::string page = folder.substr(0, folder.size() - kSuffix.size());
  return exists(page + ".html") || exists(page + ".htm");
}

}  // namespace sang
