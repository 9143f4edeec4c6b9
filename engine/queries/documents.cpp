#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "engine/queries/document_names.h"
#include "engine/queries/snapshots.h"
#include "engine/queries/stored_corpus.h"
#include "engine/sources/labelling.h"
#include "ingest/cells.h"
#include "ingest/read.h"
#include "ingest/unicode.h"
#include "sang/sang.h"

namespace sang {
namespace {

RowBuffer vector_of(const Document& document, const Searchable& index) {
  Analyzers analyzers(*index.base().analyzers);
  return index.transform(analyzers[0].analyze(document));
}

std::vector<std::string> nearest_ids(const std::string& words, const Searchable& index) {
  constexpr std::size_t kMostFound = 1000;
  const std::string text = to_valid_utf8(words);
  const RowBuffer vector =
      vector_of({.text = text, .blocks = {{0, static_cast<std::uint32_t>(text.size())}}}, index);
  std::vector<std::string> ids;
  // A row with no cells would still be given each column's mean.
  if (index.base().vectorizer.table() != nullptr) return ids;
  for (const Neighbor& neighbor : index.nearest({vector.view(), kMostFound}))
    ids.emplace_back(index.id(neighbor.row));
  return ids;
}

std::string lines_of_cells(std::string_view cells) {
  std::string lines;
  CellReader reader(cells);
  for (Cell cell; reader.next(cell);) {
    if (cell.kind != CellKind::number && cell.kind != CellKind::category) continue;
    const std::string value =
        cell.kind == CellKind::number ? fmt::to_string(cell.number) : std::string(cell.category);
    lines += fmt::format("{}: {}\n", cell.column, cell.is_missing() ? "?" : value);
  }
  return lines;
}

std::vector<WeightedTerm> weighted_terms(const Document& document, const Searchable& index) {
  const RowBuffer vector = vector_of(document, index);
  std::vector<WeightedTerm> terms(vector.columns.size());
  for (std::size_t i = 0; i < terms.size(); ++i)
    terms[i] = {index.spelling(vector.columns[i]), vector.values[i]};
  std::ranges::stable_sort(terms, std::greater(), &WeightedTerm::weight);
  return terms;
}

// By its id, by its record's own id, or as `SearchIndex::name_of` shows a compressed file.
Entry entry_called(const std::string& id, const Store& store) {
  for (const std::string& key : {id, id + "/"}) {
    if (auto entry = store.entry(key); entry && entry->in_use()) return std::move(*entry);
  }
  std::vector<Entry> records;
  store.scan("", [&](Entry&& entry) {
    if (!id.empty() && entry.record_id == id && entry.in_use()) records.push_back(std::move(entry));
  });
  if (records.size() > 1) {
    throw Error::usage("several records are called " + id + ". Give one in full, such as " +
                       records[0].id + ".");
  }
  if (records.empty())
    throw Error("no document has the id " + id + ". `sang list` shows them.", Error::Kind::absent);
  return std::move(records[0]);
}

}  // namespace

DocumentList Database::list(const ListOptions& options, const Context& context) const {
  if (options.label && options.unlabeled) throw Error::usage("give --label or --unlabeled.");
  const DatabaseFolder folder(folder_);
  DocumentList list;
  if (folder.revision().empty()) return list;
  std::unordered_map<std::string, std::size_t> ranks;
  if (!options.search.empty()) {
    for (std::string& id :
         nearest_ids(options.search, snapshots_->searchable(snapshots_->usual_age(), context)))
      ranks.emplace(std::move(id), ranks.size());
  }
  std::vector<Entry> page;
  const auto add = [&](Entry&& entry) {
    if (list.total++ >= options.offset && page.size() < options.limit)
      page.push_back(std::move(entry));
  };

  const std::string wanted = clean_label(options.label.value_or(""));
  std::map<std::size_t, Entry> near;
  const Descriptor lock = folder.lock(DatabaseFolder::Lock::shared, context);
  const Store store(folder.store_path(), Tables::Access::read);
  std::vector<std::uint64_t> record_ids;
  scan_documents(store, [&](Entry&& entry) {
    if (!entry.in_use()) return;
    if (!entry.record_id.empty()) record_ids.push_back(hash_bytes(entry.record_id));
    for (const std::string& label : entry.labels) ++list.labels[label];
    list.unlabeled += entry.labels.empty() ? 1 : 0;
    if (options.label ? std::ranges::count(entry.labels, wanted) == 0
                      : options.unlabeled && !entry.labels.empty())
      return;
    if (entry.title.find(options.search) != std::string::npos ||
        entry.id.find(options.search) != std::string::npos) {
      add(std::move(entry));
    } else if (const auto rank = ranks.find(entry.id); rank != ranks.end()) {
      near[rank->second] = std::move(entry);
    }
  });
  for (auto& [rank, entry] : near) add(std::move(entry));
  const DocumentNames names(record_ids, store.sources());
  for (const Entry& entry : page)
    list.documents.push_back({names.of(entry), entry.title, entry.labels});
  return list;
}

StoredDocument Database::document(const std::string& id, const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  require_documents(folder);
  Document document;
  StoredDocument shown;
  {
    const Descriptor lock = folder.lock(DatabaseFolder::Lock::shared, context);
    const Store store(folder.store_path(), Tables::Access::read);
    const Entry entry = entry_called(id, store);
    store.read_documents({&entry.row, 1}, [&](const Document& stored) { document = stored; });
    const bool may_be_shared = !entry.record_id.empty() && entry.record_id != id;
    const DocumentNames names(may_be_shared ? Catalog::load(store, /*unlabeled=*/false).record_ids
                                            : std::vector<std::uint64_t>(),
                              store.sources());
    shown = {names.of(entry), entry.title, document.url, labels_in_force(entry, store.renames()),
             lines_of_cells(document.cells) +
                 (store.analysis().whole_page ? document.text : main_text(document))};
  }
  shown.terms = weighted_terms(document, snapshots_->searchable(snapshots_->usual_age(), context));
  return shown;
}

}  // namespace sang
