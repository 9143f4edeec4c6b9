#include "ingest/formats/package.h"

#include <algorithm>
#include <array>

#include "ingest/formats/file_name.h"

namespace sang {

bool is_package(std::string_view name, std::string_view head) {
  if (has_extension(name, {".docx", ".docm", ".dotx", ".xlsx", ".xlsm", ".pptx", ".odt", ".ods",
                           ".odp", ".epub", ".pages", ".numbers", ".key"})) {
    return true;
  }
  // Offsets in a zip file's local header. No name that is looked for needs its length's high byte.
  constexpr std::size_t kNameLength = 26;
  constexpr std::size_t kName = 30;
  if (head.size() < kName) return false;
  const std::string_view first = head.substr(kName, static_cast<unsigned char>(head[kNameLength]));
  if (first == "[Content_Types].xml" || first == "mimetype") return true;
  if (first.starts_with("_rels/") || first.starts_with("docProps/")) return true;
  // These could be labels too, so what is in them counts.
  constexpr std::array kFolders{"word/", "xl/", "ppt/", "customXml/"};
  return has_extension(first, {".xml", ".rels"}) &&
         std::ranges::any_of(kFolders, [&](const char* f) { return first.starts_with(f); });
}

}  // namespace sang
