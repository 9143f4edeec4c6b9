#include <fmt/format.h>

#include <set>

#include "engine/disk/store_writer.h"
#include "engine/indexing/reanalyze.h"
#include "engine/queries/document_finder.h"
#include "engine/sources/and_more.h"
#include "sang/sang.h"

namespace sang {
namespace {

// What stays of a document, so that a refresh does not bring it back.
Entry as_removed(Entry entry) {
  entry.state = Entry::State::removed;
  entry.title.clear();
  entry.given.reset();
  entry.journal_key = 0;
  return entry;
}

}  // namespace

std::size_t Database::remove(const RemoveOptions& options, const Context& context) const {
  if (options.targets.empty() && !options.missing) {
    throw Error::usage("say what to remove: ids, folders or --missing.");
  }
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  StoreWriter writer(folder, context);
  renew_vectors(writer, context);
  const Store& store = writer.store();

  const Renames renames = store.renames();
  Census census = Census::of(folder, store);
  DocumentFinder finder(store, census);

  Batch batch(store.analysis());
  std::set<std::uint64_t> rows;
  std::vector<std::string> labeled;
  const auto is_first_time = [&](const Entry& entry) {
    if (!rows.insert(entry.row).second) return false;
    if (entry.given && !entry.given->labels.empty()) labeled.push_back(entry.id);
    batch.erase_content(entry.row);
    census.subtract(entry, renames);
    return true;
  };
  for (const std::string& target : options.targets) {
    for (const Entry* entry : finder.meant_by(target, ids_only_)) {
      if (is_first_time(*entry)) batch.put(as_removed(*entry));
    }
  }
  if (options.missing) {
    store.scan("", [&](Entry&& entry) {
      if (entry.is_gone() && is_first_time(entry)) batch.erase_entry(entry.id);
    });
  }
  if (!labeled.empty() && !options.force) {
    throw Error::usage(fmt::format(
        "{}{} would lose a label that was set with `sang label`, so nothing was removed. Give "
        "--force to go on.",
        labeled[0], and_more(labeled.size() - 1)));
  }
  if (rows.empty()) return 0;
  writer.delete_snapshots();
  writer.finish(batch);
  census.keep(folder, writer.store());
  writer.try_to_purge(context);
  return rows.size();
}

}  // namespace sang
