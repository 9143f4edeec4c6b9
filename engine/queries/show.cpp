#include <fmt/format.h>

#include <algorithm>

#include "engine/disk/store_reader.h"
#include "engine/queries/document_finder.h"
#include "engine/queries/shown_labels.h"
#include "engine/queries/snapshots.h"
#include "engine/queries/stored_corpus.h"
#include "ingest/cells.h"
#include "ingest/read.h"
#include "sang/sang.h"

namespace sang {
namespace {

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
  const RowBuffer vector = index.vector_of(document);
  std::vector<WeightedTerm> terms(vector.columns.size());
  for (std::size_t i = 0; i < terms.size(); ++i)
    terms[i] = {index.spelling(vector.columns[i]), vector.values[i]};
  std::ranges::stable_sort(terms, std::greater(), &WeightedTerm::weight);
  return terms;
}

const Entry& document_called(const std::string& name, DocumentFinder& finder, bool ids_only) {
  const DocumentFinder::Found found = finder.meant_by(name, ids_only);
  if (found.size() > 1)
    throw Error(
        name + " holds several documents. `sang list --search` with that name shows their ids.",
        Error::Kind::absent);
  if (!found[0]->in_use()) {
    throw Error(name + " is missing from its source. Put it back, and index that again.",
                Error::Kind::absent);
  }
  return *found[0];
}

}  // namespace

StoredDocument Database::document(const std::string& id, const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  require_documents(folder);
  Document document;
  StoredDocument shown;
  {
    const StoreReader reader(folder, context);
    const Store& store = reader.store();
    const Census census = Census::of(folder, store);
    DocumentFinder finder(store, census);
    const Entry& entry = document_called(id, finder, ids_only_);
    store.read_documents({&entry.row, 1}, [&](const Document& stored) { document = stored; });
    shown = {finder.name_of(entry), entry.title, document.url, ShownLabels(store, census).of(entry),
             lines_of_cells(document.cells) +
                 (store.analysis().whole_page ? document.text : main_text(document))};
  }
  shown.terms = weighted_terms(document, snapshots_->searchable(snapshots_->usual_age(), context));
  return shown;
}

}  // namespace sang
