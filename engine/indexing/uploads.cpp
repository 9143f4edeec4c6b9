#include "engine/indexing/uploads.h"

#include <algorithm>
#include <set>

#include "engine/sources/labelling.h"
#include "ingest/clutter.h"

namespace sang {
namespace {

bool is_passed_over(const std::string& path, const std::set<std::string>& paths) {
  const auto is_there = [&](const std::string& page) { return paths.contains(page); };
  std::size_t start = 0;
  for (std::size_t slash = 0; (slash = path.find('/', start)) != std::string::npos;
       start = slash + 1) {
    const std::string folder = path.substr(0, slash);
    if (is_hidden(folder.substr(start)) || holds_parts_of_a_page(folder, is_there)) return true;
  }
  return is_hidden(path.substr(start)) || is_clutter(path.substr(start));
}

}  // namespace

std::vector<Upload> uploads_of(const std::vector<MemoryFile>& files,
                               const std::optional<Labelling>& labelling) {
  std::set<std::string> paths;
  for (const MemoryFile& file : files) paths.insert(file.name);
  std::vector<Upload> uploads;
  Listing by_folder;
  for (const MemoryFile& file : files) {
    if (is_passed_over(file.name, paths)) continue;
    Upload& upload = uploads.emplace_back(Upload{&file});
    if (file.labels) {
      upload.labels = clean_labels(*file.labels);
    } else if (labelling || file.name.find('/') != std::string::npos) {
      upload.labels = labels_of(labelling.value_or(Labelling()), file.name);
    }
    if (!file.labels) by_folder.files.push_back({file.name});
  }
  std::ranges::sort(by_folder.files, {}, &ListedFile::path);
  if (!labelling && !by_folder.files.empty()) check_default_labelling({{"the upload", &by_folder}});
  return uploads;
}

}  // namespace sang
