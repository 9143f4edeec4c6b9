#include <algorithm>
#include <unordered_map>

#include "engine/disk/store_reader.h"
#include "engine/queries/document_finder.h"
#include "engine/queries/shown_labels.h"
#include "engine/queries/snapshots.h"
#include "engine/sources/labelling.h"
#include "ingest/unicode.h"
#include "sang/sang.h"

namespace sang {
namespace {

std::vector<std::string> nearest_ids(const std::string& words, const Searchable& index) {
  constexpr std::size_t kMostFound = 1000;
  const std::string text = to_valid_utf8(words);
  const RowBuffer vector =
      index.vector_of({.text = text, .blocks = {{0, static_cast<std::uint32_t>(text.size())}}});
  std::vector<std::string> ids;
  // A row with no cells would still be given each column's mean.
  if (index.base().vectorizer.table() != nullptr) return ids;
  for (const Neighbor& neighbor : index.nearest({vector.view(), kMostFound}))
    ids.emplace_back(index.id(neighbor.row));
  return ids;
}

// Where each document stands among those whose text is nearest to the words that are sought.
using Ranks = std::unordered_map<std::string, std::size_t>;

DocumentList list_documents(const Store& store, const Census& census, const ListOptions& options,
                            const Ranks& ranks) {
  const ShownLabels shown(store, census);
  DocumentList list{.unlabeled = census.unlabeled};
  for (const auto& [label, count] : census.labels) list.labels[shown.of(label)] += count;

  // Where the census tells how many match, the catalog is read only as far as the page.
  const std::string wanted = clean_label(options.label.value_or(""));
  std::optional<std::size_t> total;
  if (options.search.empty() && !options.label)
    total = options.unlabeled ? census.unlabeled : census.in_use;
  if (options.search.empty() && options.label && !shown.joins_any())
    total = list.labels.contains(wanted) ? list.labels.at(wanted) : 0;

  DocumentFinder finder(store, census);
  const auto add = [&](const Entry& entry) {
    if (list.total++ >= options.offset && list.documents.size() < options.limit)
      list.documents.push_back({finder.name_of(entry), entry.title, shown.of(entry)});
  };
  const auto is_wanted = [&](const Entry& entry) {
    if (options.label) return std::ranges::count(shown.of(entry), wanted) > 0;
    return !options.unlabeled || shown.of(entry).empty();
  };
  std::map<std::size_t, Entry> near;
  static_cast<void>(store.first_entry([&](const Entry& entry) {
    if (total && (list.total == total || list.documents.size() == options.limit)) return true;
    if (!entry.in_use() || !is_wanted(entry)) return false;
    if (entry.title.contains(options.search) || entry.id.contains(options.search)) {
      add(entry);
    } else if (const auto rank = ranks.find(entry.id); rank != ranks.end()) {
      near[rank->second] = entry;
    }
    return false;
  }));
  for (const auto& [rank, entry] : near) add(entry);
  list.total = total.value_or(list.total);
  return list;
}

}  // namespace

DocumentList Database::list(const ListOptions& options, const Context& context) const {
  if (options.label && options.unlabeled) throw Error::usage("give --label or --unlabeled.");
  const DatabaseFolder folder(folder_);
  if (!folder.has_store()) return {};
  Ranks ranks;
  if (!options.search.empty()) {
    for (std::string& id :
         nearest_ids(options.search, snapshots_->searchable(snapshots_->usual_age(), context)))
      ranks.emplace(std::move(id), ranks.size());
  }
  const StoreReader reader(folder, context);
  return list_documents(reader.store(), Census::of(folder, reader.store()), options, ranks);
}

}  // namespace sang
