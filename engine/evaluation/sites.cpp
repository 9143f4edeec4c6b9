#include "engine/evaluation/sites.h"

#include "ingest/unicode.h"

namespace sang {

std::string host_of(std::string_view url) {
  const std::size_t slashes = url.find("//");
  if (slashes == std::string_view::npos || slashes != url.find_first_of("/?#")) return {};
  url.remove_prefix(slashes + 2);
  url = url.substr(0, url.find_first_of("/?#"));
  url.remove_prefix(url.rfind('@') + 1);
  if (!url.ends_with(']')) url = url.substr(0, url.rfind(':'));
  const std::string host = folded(std::string(url));
  constexpr std::string_view kWeb = "www.";
  return host.starts_with(kWeb) ? host.substr(kWeb.size()) : host;
}

std::string site_folder(const std::string& id, const std::string& label) {
  // Folders that differ in letter case may have been joined into one label.
  const std::string path = folded(id);
  const std::string label_folder = "/" + folded(label) + "/";
  const std::size_t found = path.find(label_folder);
  const std::size_t begin =
      found == std::string::npos ? path.find('/') + 1 : found + label_folder.size();
  const std::size_t end = path.find('/', begin);
  return end == std::string::npos ? "" : path.substr(begin, end - begin);
}

}  // namespace sang
