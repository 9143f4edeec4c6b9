#include "engine/sources/reading.h"

#include "engine/disk/paths.h"
#include "engine/sources/walk.h"

namespace sang {

std::vector<Unread> list_documents(const Input& input, const Context& context) {
  std::vector<Unread> documents;
  for (const std::string path : input.paths) {
    if (path == "-") {
      documents.push_back({.name = path});
      continue;
    }
    const Listing listing =
        walk(path, {.boundary = input.follow_links ? "" : resolved(path)}, context);
    if (listing.files.empty() && listing.skipped == 0 && input.paths.size() == 1) {
      throw Error(path + " has no documents in it. Put pages or text files there.");
    }
    for (const ListedFile& file : listing.files) {
      std::string name = join_path(path, file.path);
      const std::size_t under =
          file.path.empty() ? name.rfind('/') + 1 : name.size() - file.path.size();
      documents.push_back({std::move(name), under});
    }
  }
  for (std::size_t i = 0; i < input.texts.size(); ++i) {
    documents.push_back({.name = i == 0 ? "text" : "text-" + std::to_string(i + 1),
                         .size = input.texts[i].size(),
                         .bytes = &input.texts[i]});
  }
  return documents;
}

}  // namespace sang
