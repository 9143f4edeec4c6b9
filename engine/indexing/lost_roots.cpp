#include "engine/indexing/lost_roots.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/disk/paths.h"

namespace sang {

namespace fs = std::filesystem;

// Each folder has one landmark, however large it is, so that a subfolder that was moved out alone
// does not make its new parent pass for the root.
LostRoots::LostRoots(const Store& store) : store_(store) {
  constexpr std::size_t kMostLandmarks = 32;
  for (const Source& source : store.sources()) {
    if (source.root.empty() || !has_vanished(source.root)) continue;
    std::set<std::string> folders;
    store.scan(source.name, [&](Entry&& entry) {
      const bool is_file = entry.state == Entry::State::container ||
                           (entry.state == Entry::State::live && !entry.is_member());
      if (!is_file || entry.id == source.name || folders.size() == kMostLandmarks) return;
      const std::string path(path_under(entry.id, source.name));
      if (folders.insert(path.substr(0, path.find('/') + 1)).second)
        landmarks_[source.name].push_back({path, entry.size});
    });
  }
}

const std::string& LostRoots::source_at(const std::string& root) {
  const auto [known, is_new] = sources_at_.try_emplace(root);
  const auto is_there = [&](const Landmark& landmark) {
    std::error_code error;
    return fs::file_size(join_path(root, landmark.path), error) == landmark.size;
  };
  if (!is_new) return known->second;
  for (const auto& [source, landmarks] : landmarks_) {
    if (2 * std::ranges::count_if(landmarks, is_there) > std::ssize(landmarks))
      return known->second = source;
  }
  return known->second;
}

std::optional<LostRoots::Found> LostRoots::around(const std::string& place) {
  std::string part;
  for (fs::path root = place; !landmarks_.empty() && root.has_relative_path();
       part = root.filename(), root = root.parent_path()) {
    const std::string& source = source_at(root);
    if (source.empty()) continue;
    bool had_part = part.empty();
    if (!had_part) store_.scan(join_path(source, part), [&](Entry&&) { had_part = true; });
    if (had_part) return Found{source, root};
  }
  return std::nullopt;
}

}  // namespace sang
