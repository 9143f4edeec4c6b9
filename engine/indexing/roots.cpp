#include "engine/indexing/roots.h"

#include <fmt/format.h>
#include <algorithm>
#include "engine/disk/paths.h"
#include "engine/indexing/rootless.h"

namespace sang {

namespace fs = std::filesystem;

ByPlace::const_iterator innermost(const ByPlace& by_place, fs::path place) {
  for (;; place = place.parent_path()) {
    const auto found = by_place.find(place);
    if (found != by_place.end() || !place.has_relative_path()) return found;
  }
}

Roots::Roots(const Store* store, Scopes& found, const Context& context)
    : store_(store), found_(found), context_(context) {
  if (store == nullptr) return;
  for (Source& source : store->sources()) {
    if (!source.root.empty()) by_root_[source.root] = source.name;
    found_.sources[source.name] = std::move(source);
  }
}

Source* Roots::source_around(const std::string& place) {
  if (innermost(by_root_, place) == by_root_.end()) find_lost_root(place);
  const auto known = innermost(by_root_, place);
  return known == by_root_.end() ? nullptr : &found_.sources[known->second];
}

Source* Roots::moved_source(const std::string& place, const Listing& listing) {
  const std::string name = fs::path(place).filename();
  for (auto each = found_.sources.lower_bound(name);
       store_ != nullptr && each != found_.sources.end() && each->first.starts_with(name); ++each) {
    Source& source = each->second;
    if (fs::path(source.root).filename() != name || !has_vanished(source.root)) continue;
    std::ptrdiff_t majority = 0;
    store_->scan(source.name, [&](Entry&& entry) {
      if (entry.is_member() || !(entry.in_use() || entry.state == Entry::State::container)) return;
      const std::string_view path = path_under(entry.id, source.name);
      majority += std::ranges::binary_search(listing.files, path, {}, &ListedFile::path) ? 1 : -1;
    });
    if (majority <= 0) continue;
    move_root(source, place);
    return &source;
  }
  return nullptr;
}

void Roots::move_root(Source& source, const std::string& root) {
  context_.note(fmt::format("{} has moved from {} to {}.", source.name, source.root, root));
  by_root_.erase(source.root);
  by_root_[source.root = root] = source.name;
}

// So that `place` is labeled and read as it was before its source's folder moved or was renamed.
void Roots::find_lost_root(const std::string& place) {
  if (store_ == nullptr) return;
  if (!lost_roots_) lost_roots_.emplace(*store_);
  const auto found = lost_roots_->around(place);
  if (!found) return;
  const auto holds = [&](const auto& other) { return is_within(other.first, found->root); };
  Source& old = found_.sources.at(found->source);
  if (std::ranges::any_of(by_root_, holds) || !has_vanished(old.root)) return;
  if (fs::path(old.root).filename() == fs::path(found->root).filename())
    return move_root(old, found->root);
  Source& renamed = new_source(found->root);
  const std::string name = renamed.name;
  renamed = old;
  renamed.name = name;
  renamed.root = found->root;
  context_.note(fmt::format("{} has been renamed {}, and is labeled and read as it was.", old.root,
                            renamed.root));
}

Source& Roots::new_source(const std::string& root) {
  Source source{.root = root};
  const std::string own_name = root == "/" ? "root" : fs::path(root).filename();
  source.name = own_name;
  for (int& number = last_number_[own_name];
       source.name == kPiped || source.name == kUploaded || found_.sources.contains(source.name);) {
    source.name = fmt::format("{}-{}", own_name, ++number + 1);
  }

  const std::string inside = root.ends_with('/') ? root : root + "/";
  for (auto inner = by_root_.lower_bound(inside);
       inner != by_root_.end() && inner->first.starts_with(inside); inner = by_root_.erase(inner)) {
    for (const auto& [path, labelling] : found_.sources[inner->second].labelling) {
      source.labelling[join_path(path_under(inner->first, root), path)] = labelling;
    }
    if (std::error_code error; fs::is_directory(inner->first, error)) {
      context_.note(fmt::format(
          "{} takes over {}, whose labels are now the folders directly under {}, unless an "
          "option gave them.",
          source.name, inner->second, root));
    }
    found_.absorbed.push_back(inner->second);
  }
  by_root_[root] = source.name;
  return found_.sources[source.name] = source;
}

}  // namespace sang
