#include "engine/queries/stored_corpus.h"

#include <algorithm>
#include <filesystem>

#include "engine/queries/views.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/label_case.h"

namespace sang {
namespace {

void scan_renamed(const Store& store, const std::function<void(Entry&&)>& visit) {
  const Renames renames = store.renames();
  store.scan("", [&](Entry&& entry) {
    if (entry.given || !renames.empty()) entry.labels = labels_in_force(entry, renames);
    if (entry.has_content()) visit(std::move(entry));
  });
}

}  // namespace

void require_documents(const DatabaseFolder& folder) {
  if (!folder.has_store()) {
    throw Error(folder.path().string() +
                " has no documents yet. Add some with `sang index FOLDER`.");
  }
}

void scan_documents(const Store& store, const std::function<void(Entry&&)>& visit) {
  if (store.label_case() != LabelCase::join) return scan_renamed(store, visit);
  std::map<std::string, std::size_t> counts;
  scan_renamed(store, [&](Entry&& entry) {
    for (const std::string& label : entry.labels) counts[label] += entry.in_use() ? 1 : 0;
  });
  const auto joined = join_by_case(counts);
  scan_renamed(store, [&](Entry&& entry) {
    for (std::string& label : entry.labels) label = joined.at(label);
    entry.labels = renamed(std::move(entry.labels), {});
    visit(std::move(entry));
  });
}

Catalog Catalog::load(const Store& store, bool unlabeled) {
  Catalog catalog;
  catalog.entries.reserve(store.next_row());
  scan_documents(store, [&](Entry&& entry) {
    catalog.in_use += entry.in_use() ? 1 : 0;
    catalog.missing += entry.is_gone() ? 1 : 0;
    if (entry.in_use() && !entry.record_id.empty())
      catalog.record_ids.push_back(hash_bytes(entry.record_id));
    if (entry.in_use() && (unlabeled || !entry.labels.empty()))
      catalog.entries.push_back(std::move(entry));
  });
  return catalog;
}

StoredCorpus StoredCorpus::load(const DatabaseFolder& folder, Descriptor lock, const Wanted& wanted,
                                const Context& context) {
  const Descriptor held = std::move(lock);
  StoredCorpus corpus{.revision = folder.revision()};
  require_documents(folder);
  const Store store(folder.store_path(), Tables::Access::read);
  corpus.analysis = store.analysis();
  corpus.sources = store.sources();
  if (!store.has_current_terms())
    context.note(
        "another sang indexed these documents, so they are analysed anew. `sang check` does that "
        "for good.");

  Catalog catalog = Catalog::load(store, wanted.unlabeled);
  corpus.in_use = catalog.in_use;
  corpus.missing = catalog.missing;
  corpus.record_ids = std::move(catalog.record_ids);
  std::vector<Entry>& entries = catalog.entries;
  if (!std::ranges::is_sorted(entries, {}, &Entry::row))
    std::ranges::sort(entries, {}, &Entry::row);

  CorpusSource source;
  std::vector<std::uint64_t> rows;
  for (Entry& entry : entries) {
    source.labels.push_back(std::move(entry.labels));
    rows.push_back(entry.row);
  }
  const SecondView view = SecondView::find(wanted.views, store, entries, rows);
  corpus.analysis.second_view = view.field;
  std::optional<Analyzers> analyzers;
  if (!view.field.empty()) analyzers.emplace(corpus.analysis);
  source.read = [&](std::size_t begin, std::size_t end, unsigned worker, const auto& visit) {
    const std::span keys(&rows[begin], end - begin);
    if (!analyzers) return store.read_vectors(corpus.analysis, keys, visit);
    store.read_documents(keys, [&](Document document) {
      if (!view.anchors.empty())
        document.other_fields.push_back({view.field, view.anchors[begin++]});
      visit((*analyzers)[worker].analyze(document));
    });
  };
  source.tie_break = [&](std::size_t a, std::size_t b) { return entries[a].id < entries[b].id; };
  Corpus gathered = gather_corpus(source, wanted.pairs, context);

  corpus.counts = std::move(gathered.counts);
  corpus.entries.reserve(entries.size());
  for (const std::uint32_t document : gathered.documents)
    corpus.entries.push_back(std::move(entries[document]));
  for (const Entry& entry : corpus.entries)
    corpus.counts.guessed.push_back(entry.is_from_cluster());
  return corpus;
}

}  // namespace sang
