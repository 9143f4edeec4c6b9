#include "ingest/formats/file_name.h"

#include <absl/strings/match.h>

#include <algorithm>

namespace sang {

bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
  return std::ranges::any_of(extensions, [&](std::string_view extension) {
    return absl::EndsWithIgnoreCase({name.data(), name.size()},
                                    {extension.data(), extension.size()});
  });
}

std::string_view uncompressed_name(std::string_view name) {
  return has_extension(name, {".gz", ".xz", ".bz2", ".zst"}) ? name.substr(0, name.rfind('.'))
                                                             : name;
}

}  // namespace sang
