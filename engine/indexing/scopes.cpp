#include "engine/indexing/scopes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include "engine/disk/paths.h"
#include "engine/indexing/lost_roots.h"
#include "engine/indexing/rootless.h"
#include "engine/sources/labelling.h"
#include "engine/sources/list_files.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

std::optional<Labelling> labelling_given(const IndexOptions& options) {
  const std::array given{options.label.has_value(), options.unlabeled,
                         options.label_depth.has_value()};
  if (std::ranges::count(given, true) > 1) {
    throw Error::usage("give only one of --label, --unlabeled and --label-depth.");
  }
  if (options.label) {
    const std::string label = clean_label(*options.label);
    if (label.empty()) throw Error::usage("--label is empty. Give a name, or --unlabeled.");
    return Labelling{label};
  }
  if (options.unlabeled || options.label_depth)
    return Labelling{"", options.label_depth.value_or(0)};
  return std::nullopt;
}

class ScopeFinder {
 public:
  ScopeFinder(const Input& input, const IndexOptions& options, const Store* store,
              const Context& context)
      : input_(input),
        options_(options),
        labelling_(labelling_given(options)),
        store_(store),
        context_(context) {
    if (store == nullptr) return;
    for (Source& source : store->sources()) {
      if (!source.root.empty()) by_root_[source.root] = source.name;
      found_.sources[source.name] = std::move(source);
    }
  }

  Scopes find() && {
    // By where they really are, so that an outer folder comes before what is in it.
    std::map<std::string, std::string> places;
    for (const fs::path& path : input_.paths) {
      if (auto pipe = open_if_pipe(path, context_)) {
        rootless_.add_pipe(path, std::move(pipe));
      } else {
        places.try_emplace(resolved(path), path);
      }
    }
    for (const std::string& text : input_.texts) rootless_.add_text("text", text);
    rootless_.add_uploads();
    for (const auto& [place, path] : places) {
      if (innermost(places, fs::path(place).parent_path()) == places.end() || place == "/")
        add_path(path, place);
    }

    std::vector<NamedFolder> unexplained;
    unexplained.reserve(new_folders_.size());
    for (const std::size_t scope : new_folders_) {
      unexplained.push_back({found_.scopes[scope].path, &found_.scopes[scope].listing});
    }
    if (!labelling_) check_default_labelling(unexplained);
    const auto is_empty = [](const NamedFolder& folder) { return folder.listing->files.empty(); };
    if (input_.files.empty() && unexplained.size() == found_.scopes.size() &&
        std::ranges::all_of(unexplained, is_empty)) {
      throw Error(
          fmt::format("{} has no documents in it. Put pages or text files there, in a "
                      "folder for each label.",
                      unexplained.empty() ? "the input" : unexplained[0].path));
    }
    return std::move(found_);
  }

 private:
  // The entry of `place`, or of the nearest folder above it.
  static std::map<std::string, std::string>::const_iterator innermost(
      const std::map<std::string, std::string>& by_place, fs::path place) {
    for (;; place = place.parent_path()) {
      const auto found = by_place.find(place);
      if (found != by_place.end() || !place.has_relative_path()) return found;
    }
  }

  void add_path(const std::string& path, const std::string& place) {
    if (innermost(by_root_, place) == by_root_.end()) find_lost_root(place);
    const auto known = innermost(by_root_, place);
    Source* source = known == by_root_.end() ? nullptr : &found_.sources[known->second];
    const bool follows_links = input_.follow_links || (source != nullptr && source->follow_links);
    const std::string& root = source != nullptr ? source->root : place;
    Scope scope{.path = path,
                .under = std::string(path_under(place, root)),
                .listing = walk(path, {follows_links ? "" : root, /*stamps=*/true}, context_)};
    if (source == nullptr) source = moved_source(place, scope.listing);
    if (source == nullptr) {
      source = &new_source(place);
      if (std::error_code error; fs::is_directory(place, error))
        new_folders_.push_back(found_.scopes.size());
    }
    if (!labelling_ && !fs::is_regular_file(place) &&
        (!scope.under.empty() || source->labelling.contains(""))) {
      context_.note(
          fmt::format("{} keeps the labelling that {} was indexed with. --label-depth 1 labels it "
                      "by its own folders.",
                      path, source->root));
    }
    const auto old_labelling = labelling_ ? source->labelling : decltype(source->labelling)();
    if (labelling_) {
      std::erase_if(source->labelling, [&](const auto& rule) {
        return scope.under.empty() || is_within(rule.first, scope.under);
      });
      source->labelling[scope.under] = *labelling_;
    }
    scope.has_new_options = labelling_ && source->labelling != old_labelling;
    for (const auto field :
         {&RecordOptions::text_field, &RecordOptions::label_field, &RecordOptions::id_field}) {
      const std::string& name = input_.fields.*field;
      if (!name.empty() && std::exchange(source->fields.*field, name) != name)
        scope.has_new_options = true;
    }
    const RecordOptions& given = input_.fields;
    if (given.as && std::exchange(source->fields.as, given.as) != given.as)
      scope.has_new_options = true;
    if (!given.ignore.empty() && std::exchange(source->fields.ignore, given.ignore) != given.ignore)
      scope.has_new_options = true;
    source->follow_links = follows_links;
    source->keep_missing = options_.keep_missing.value_or(source->keep_missing);
    scope.source = source->name;
    found_.scopes.push_back(std::move(scope));
  }

  // A source that is now at `place`: its old root has gone, and most of its files are here.
  Source* moved_source(const std::string& place, const Listing& listing) {
    const std::string name = fs::path(place).filename();
    for (auto each = found_.sources.lower_bound(name);
         store_ != nullptr && each != found_.sources.end() && each->first.starts_with(name);
         ++each) {
      Source& source = each->second;
      if (fs::path(source.root).filename() != name || !has_vanished(source.root)) continue;
      std::ptrdiff_t majority = 0;
      store_->scan(source.name, [&](Entry&& entry) {
        if (entry.is_member() || !(entry.in_use() || entry.state == Entry::State::container))
          return;
        const std::string_view path = path_under(entry.id, source.name);
        majority += std::ranges::binary_search(listing.files, path, {}, &ListedFile::path) ? 1 : -1;
      });
      if (majority <= 0) continue;
      move_root(source, place);
      return &source;
    }
    return nullptr;
  }

  void move_root(Source& source, const std::string& root) {
    context_.note(fmt::format("{} has moved from {} to {}.", source.name, source.root, root));
    by_root_.erase(source.root);
    by_root_[source.root = root] = source.name;
  }

  // So that `place` is labeled and read as it was before its source's folder moved or was renamed.
  void find_lost_root(const std::string& place) {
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
    context_.note(fmt::format("{} has been renamed {}, and is labeled and read as it was.",
                              old.root, renamed.root));
  }

  Source& new_source(const std::string& root) {
    Source source{.root = root};
    const std::string own_name = root == "/" ? "root" : fs::path(root).filename();
    source.name = own_name;
    for (int& number = last_number_[own_name]; source.name == kPiped || source.name == kUploaded ||
                                               found_.sources.contains(source.name);) {
      source.name = fmt::format("{}-{}", own_name, ++number + 1);
    }

    const std::string inside = root.ends_with('/') ? root : root + "/";
    for (auto inner = by_root_.lower_bound(inside);
         inner != by_root_.end() && inner->first.starts_with(inside);
         inner = by_root_.erase(inner)) {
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

  const Input& input_;
  const IndexOptions& options_;
  std::optional<Labelling> labelling_;
  const Store* store_;
  const Context& context_;

  Scopes found_;
  std::map<std::string, std::string> by_root_;
  std::optional<LostRoots> lost_roots_;
  std::map<std::string, int> last_number_;
  Rootless rootless_{input_, labelling_, found_, context_};
  std::vector<std::size_t> new_folders_;
};

}  // namespace

Scopes find_scopes(const Input& input, const IndexOptions& options, const Store* store,
                   const Context& context) {
  return ScopeFinder(input, options, store, context).find();
}

}  // namespace sang
