#include "engine/indexing/survey.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/disk/paths.h"
#include "engine/sources/labelling.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

void add_stray(Survey& survey, Entry&& entry, bool was_looked_for) {
  if (entry.state == Entry::State::container) {
    if (was_looked_for) survey.gone_containers.push_back(std::move(entry.id));
    return;
  }
  const std::uint64_t content = entry.content;
  survey.strays.emplace(content, Stray{std::move(entry), was_looked_for});
}

// Walks the scope's files and its entries side by side, as both are in order.
void compare(const Scope& scope, bool restore, const Store& store,
             const std::function<void(Entry&&)>& unchanged, Survey& survey) {
  const std::string folder = join_path(scope.source, scope.under);
  auto file = scope.listing.files.begin();
  const auto end = scope.listing.files.end();
  // For each container whose file is there, whether it is as it was. It comes before its members.
  std::map<std::string, bool, std::less<>> containers;
  store.scan(folder, [&](Entry&& entry) {
    if (entry.is_member()) {
      const auto container =
          containers.find(std::string_view(entry.id).substr(0, entry.file_length));
      if (container == containers.end()) return add_stray(survey, std::move(entry), true);
      if (container->second) unchanged(std::move(entry));
      return;
    }
    const std::string_view path = path_under(entry.id, folder);
    for (; file != end && file->path < path; ++file)
      survey.pending.push_back({&scope, &*file, nullptr});
    if (file == end || file->path != path) return add_stray(survey, std::move(entry), true);

    bool is_same = file->stamp != 0 && file->stamp == entry.stamp;
    if (entry.state == Entry::State::container) {
      is_same = containers[entry.id] = is_same && !scope.has_new_options && !restore;
    } else {
      is_same = is_same && (entry.state == Entry::State::live ||
                            (entry.state == Entry::State::removed && !restore));
    }
    if (!is_same) {
      survey.pending.push_back({&scope, &*file, std::make_unique<Entry>(std::move(entry))});
    } else if (entry.state != Entry::State::container) {
      unchanged(std::move(entry));
    }
    ++file;
  });
  for (; file != end; ++file) survey.pending.push_back({&scope, &*file, nullptr});
}

// A new file may have come from a part or a source that is not being indexed now.
void look_elsewhere(const Scopes& scopes, const Store& store, Survey& survey) {
  std::set<std::string> covered(scopes.absorbed.begin(), scopes.absorbed.end());
  for (const Scope& scope : scopes.scopes) {
    if (scope.under.empty()) covered.insert(scope.source);
  }
  std::set<std::string> known;
  for (const auto& [content, stray] : survey.strays) known.insert(stray.entry.id);
  // Looking for each file of a large source would take longer than the job itself, so it is done
  // only for those whose size has turned up.
  std::vector<std::uint64_t> sizes;
  for (const Pending& pending : survey.pending) {
    if (!pending.before) sizes.push_back(pending.file->size);
  }
  std::ranges::sort(sizes);
  const Renames renames = store.renames();
  for (const auto& [name, source] : scopes.sources) {
    if (covered.contains(name)) continue;
    std::set<std::string, std::less<>> gone_containers;
    store.scan(name, [&, &source = source](Entry&& entry) {
      if (known.contains(entry.id)) return;
      const bool has_gone =
          entry.is_member()
              ? gone_containers.contains(std::string_view(entry.id).substr(0, entry.file_length))
              : !source.root.empty() && std::ranges::binary_search(sizes, entry.size) &&
                    has_vanished(join_path(source.root, path_under(entry.id, source.name)));
      if (!has_gone && entry.in_use()) {
        const std::vector<std::string> labels = labels_in_force(entry, renames);
        survey.labels_elsewhere.insert(labels.begin(), labels.end());
      }
      if (!has_gone) return;
      if (entry.state == Entry::State::container) gone_containers.insert(entry.id);
      add_stray(survey, std::move(entry), false);
    });
  }
}

std::set<std::uint64_t> contents_of_new_files(const Scopes& scopes, const Survey& survey,
                                              const Context& context) {
  std::vector<const Pending*> files;
  for (const Pending& pending : survey.pending) {
    if (!pending.scope->pipe) files.push_back(&pending);
  }
  std::set<std::uint64_t> contents;
  read_contents(scopes, files, context, [&](const Pending&, const Item&, std::uint64_t content) {
    contents.insert(content);
  });
  return contents;
}

// An unmounted disk looks just like a folder whose files were all deleted.
void refuse_if_mostly_gone(const Scopes& scopes, const Store& store, const Survey& survey,
                           const Context& context) {
  std::map<std::string, std::vector<std::uint64_t>> gone;
  for (const auto& [content, stray] : survey.strays) {
    if (stray.was_looked_for && stray.entry.state == Entry::State::live) {
      gone[stray.entry.id.substr(0, stray.entry.id.find('/'))].push_back(content);
    }
  }
  std::optional<std::set<std::uint64_t>> arrived;
  for (auto& [name, contents] : gone) {
    const Source& source = scopes.sources.at(name);
    if (source.keep_missing) continue;
    std::size_t live = 0;
    store.scan(name, [&](Entry&& entry) { live += entry.state == Entry::State::live ? 1 : 0; });
    if (2 * contents.size() <= live) continue;
    if (!arrived) arrived = contents_of_new_files(scopes, survey, context);
    std::erase_if(contents, [&](std::uint64_t content) { return arrived->contains(content); });
    if (2 * contents.size() <= live) continue;
    throw Error(
        fmt::format("{} of the {} documents of {} have gone, so nothing was changed. Is its disk "
                    "mounted? If they are meant to be gone, give --force, or --keep-missing "
                    "to go on using them.",
                    contents.size(), live, source.root));
  }
}

}  // namespace

std::string Pending::id() const {
  return join_path(join_path(scope->source, scope->under), file->path);
}

// A lone compressed file is a member too, and needs an id apart from its container's.
Entry Pending::entry_of(const Item& item) const {
  Entry entry{.id = id()};
  if (!item.is_member) return entry;
  entry.file_length = entry.id.size();
  entry.id += "/" + item.key;
  entry.record_id = item.record_id;
  return entry;
}

Unread Pending::location(const Scopes& scopes) const {
  const Source& source = scopes.sources.at(scope->source);
  const Labelling& labelling = labelling_at(source, join_path(scope->under, file->path)).first;
  return {join_path(scope->path, file->path),
          file->path.size(),
          file->size,
          scope->bytes,
          scope->pipe,
          &source.fields,
          labelling.label.empty() && labelling.depth > 0,
          scope->is_text};
}

void read_contents(const Scopes& scopes, const std::vector<const Pending*>& files,
                   const Context& context,
                   const std::function<void(const Pending&, const Item&, std::uint64_t)>& visit) {
  std::vector<std::uint64_t> hashes(slot_count(worker_count(context)));
  read_all(
      {.stage = "looking for moved files",
       .count = files.size(),
       .locate = [&](std::size_t number) { return files[number]->location(scopes); },
       .work = [&](const Item& item, std::string_view bytes, std::size_t slot,
                   unsigned) { hashes[slot] = item.content_hash(bytes); },
       .consume = [&](const Item& item,
                      std::size_t slot) { visit(*files[item.number], item, hashes[slot]); }},
      {.threads = context.threads, .cancel = context.cancel, .on_progress = context.on_progress});
}

Survey survey(const Scopes& scopes, const IndexOptions& options, const Store& store,
              const std::function<void(Entry&&)>& unchanged, const Context& context) {
  Survey result;
  for (const Scope& scope : scopes.scopes)
    compare(scope, options.restore, store, unchanged, result);
  for (const std::string& name : scopes.absorbed) {
    store.scan(name, [&](Entry&& entry) { add_stray(result, std::move(entry), true); });
  }
  if (!options.force) refuse_if_mostly_gone(scopes, store, result, context);
  if (!result.pending.empty()) look_elsewhere(scopes, store, result);
  return result;
}

}  // namespace sang
