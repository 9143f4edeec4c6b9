#include "ingest/records/messages.h"

#include "ingest/unicode.h"

namespace sang::records {

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kMostShown = 60;
  return '"' + std::string(truncated(text, kMostShown)) + '"';
}

std::string listed(const std::vector<std::string>& names, std::string_view last_joint) {
  // Enough to show a mistyped name beside the right one.
  constexpr std::size_t kMostListed = 20;
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i == kMostListed) return list + " and " + std::to_string(names.size() - i) + " more";
    if (i > 0) list += i + 1 == names.size() ? last_joint : ", ";
    list += names[i];
  }
  return list;
}

}  // namespace sang::records
