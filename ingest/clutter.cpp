#include "ingest/clutter.h"

#include <string>
#include "ingest/formats/file_name.h"

namespace sang {

bool is_hidden(std::string_view name) {
  // Office keeps ~$name beside a file that is open, and Windows hides it.
  return name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX";
}

bool is_clutter(std::string_view name) {
  if (name.ends_with(".html") || name.ends_with(".txt")) return false;  // Most names, quickly.
  return name == "Thumbs.db" || name == "desktop.ini" ||
         has_extension(name, {".avif", ".bmp",  ".css", ".eot",  ".gif",  ".heic", ".ico",
                              ".jpeg", ".jpg",  ".js",  ".mjs",  ".mov",  ".mp3",  ".mp4",
                              ".ogg",  ".otf",  ".png", ".svg",  ".swf",  ".tif",  ".tiff",
                              ".ttf",  ".wasm", ".wav", ".webm", ".webp", ".woff", ".woff2"});
}

bool holds_parts_of_a_page(const std::string& folder,
                           const std::function<bool(const std::string&)>& exists) {
  constexpr std::string_view kSuffix = "_files";
  if (!folder.ends_with(kSuffix)) return false;
  const std::string page = folder.substr(0, folder.size() - kSuffix.size());
  return exists(page + ".html") || exists(page + ".htm");
}

}  // namespace sang
