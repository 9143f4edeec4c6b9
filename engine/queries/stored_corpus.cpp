#include "engine/queries/stored_corpus.h"

#include <algorithm>
#include <filesystem>

#include "engine/queries/views.h"
#include "engine/sources/analyzing.h"
#include "engine/sources/label_case.h"

namespace sang {
namespace {

void join_labels(std::vector<Entry>& entries) {
  std::map<std::string, std::size_t> counts;
  for (const Entry& entry : entries) {
    for (const std::string& label : entry.labels) ++counts[label];
  }
  const auto joined = join_by_case(counts);
  for (Entry& entry : entries) {
    for (std::string& label : entry.labels) label = joined.at(label);
    std::ranges::sort(entry.labels);
    entry.labels.erase(std::ranges::unique(entry.labels).begin(), entry.labels.end());
  }
}

}  // namespace

void require_documents(const DatabaseFolder& folder) {
  if (!folder.has_store()) {
    throw Error(folder.path().string() +
                " has no documents yet. Add some with `sang index FOLDER`.");
  }
}

Catalog Catalog::load(const Store& store, bool unlabeled) {
  Catalog catalog;
  const Renames renames = store.renames();
  store.scan("", [&](Entry&& entry) {
    catalog.in_use += entry.in_use() ? 1 : 0;
    catalog.missing += entry.is_gone() ? 1 : 0;
    if (entry.given || !renames.empty()) entry.labels = labels_in_force(entry, renames);
    if (entry.in_use() && (unlabeled || !entry.labels.empty()))
      catalog.entries.push_back(std::move(entry));
  });
  if (store.label_case() == LabelCase::join) join_labels(catalog.entries);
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

  Catalog catalog = Catalog::load(store, wanted.unlabeled);
  corpus.in_use = catalog.in_use;
  corpus.missing = catalog.missing;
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
  for (std::size_t row = 0; row < corpus.entries.size(); ++row)
    corpus.counts.guessed.push_back(corpus.is_from_cluster(row));
  return corpus;
}

}  // namespace sang
