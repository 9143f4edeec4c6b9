#include "engine/indexing/uploads.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/sources/labelling.h"
#include "ingest/clutter.h"

namespace sang {
namespace {

// Without the "./" that `find` prints.
std::string path_of(const MemoryFile& file) {
  return std::filesystem::path(file.name).lexically_normal().relative_path();
}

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
  for (const MemoryFile& file : files) paths.insert(path_of(file));
  std::vector<Upload> uploads;
  Listing by_folder;
  for (const MemoryFile& file : files) {
    const std::string path = path_of(file);
    Upload& upload = uploads.emplace_back(Upload{&file, {}, is_passed_over(path, paths)});
    if (file.labels) {
      upload.labels = clean_labels(*file.labels);
    } else if (labelling || path.contains('/')) {
      upload.labels = labels_of(labelling.value_or(Labelling()), path);
    }
    if (!file.labels && !upload.is_passed_over) by_folder.files.push_back({path});
  }
  std::ranges::sort(by_folder.files, {}, &ListedFile::path);
  if (!labelling && !by_folder.files.empty()) check_default_labelling({{"the upload", &by_folder}});
  return uploads;
}

}  // namespace sang
