#include <fmt/format.h>

#include <map>
#include <set>

#include "engine/disk/store_writer.h"
#include "engine/indexing/reanalyze.h"
#include "engine/sources/ids.h"
#include "sang/sang.h"

namespace sang {
namespace {

// They hold the documents' titles and words, and one that no query asks for is never made again.
void delete_snapshots(const DatabaseFolder& folder) {
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(folder.path(), error)) {
    if (file.path().extension() == ".snapshot" && !std::filesystem::remove(file, error) && error) {
      throw Error(fmt::format("cannot delete {}: {}", file.path().string(), error.message()),
                  Error::Kind::system);
    }
  }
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

  const std::vector<Source> sources = store.sources();
  const auto has_documents = [&](const std::string& id) {
    bool found = false;
    store.scan(id, [&](Entry&& entry) { found = found || entry.has_content(); });
    return found;
  };
  std::optional<std::multimap<std::string, Entry>> by_record_id;
  const auto records_called = [&](const std::string& record_id) {
    if (!by_record_id) {
      const std::set<std::string> wanted(options.targets.begin(), options.targets.end());
      store.scan("", [&, &found = by_record_id.emplace()](Entry&& entry) {
        if (entry.has_content() && wanted.contains(entry.record_id))
          found.emplace(entry.record_id, entry);
      });
    }
    std::vector<std::string> ids;
    std::vector<std::string> missing;
    for (auto [each, end] = by_record_id->equal_range(record_id); each != end; ++each)
      (each->second.in_use() ? ids : missing).push_back(each->second.id);
    return ids.empty() ? missing : ids;
  };
  Batch batch(store.analysis());
  std::set<std::uint64_t> rows;
  std::vector<std::string> labeled;
  const auto is_first_time = [&](const Entry& entry) {
    if (!entry.has_content() || !rows.insert(entry.row).second) return false;
    if (entry.given && !entry.given->labels.empty()) labeled.push_back(entry.id);
    batch.erase_content(entry.row);
    return true;
  };
  for (const std::string& target : options.targets) {
    for (const std::string& id :
         ids_meant_by(target, ids_only_ ? nullptr : &sources, has_documents, records_called)) {
      store.scan(id, [&](Entry&& entry) {
        if (!is_first_time(entry)) return;
        entry.state = Entry::State::removed;
        entry.title.clear();
        entry.given.reset();
        entry.journal_key = 0;
        batch.put(entry);
      });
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
        labeled[0], labeled.size() > 1 ? fmt::format(" and {} more", labeled.size() - 1) : ""));
  }
  if (rows.empty()) return 0;
  delete_snapshots(folder);
  writer.outdate_snapshots();
  writer.finish(batch);
  try {
    writer.purge();
  } catch (const Error& error) {
    context.note(fmt::format(
        "the documents are out of use, but their text stays in the database's files until the "
        "next `remove`: {}",
        error.what()));
  }
  return rows.size();
}

}  // namespace sang
