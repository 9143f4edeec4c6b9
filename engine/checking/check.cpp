#include "engine/clusters/last_clustering.h"
#include "engine/indexing/reanalyze.h"
#include "engine/queries/snapshots.h"
#include "engine/queries/stored_options.h"
#include "sang/sang.h"

namespace sang {
namespace {

namespace fs = std::filesystem;

// What is behind in a sound store, as sentences for when it has been put right.
std::vector<std::string> check_store(const DatabaseFolder& folder, CheckReport& report,
                                     const Context& context) {
  const Descriptor lock = folder.lock(DatabaseFolder::Lock::shared, context);
  // The first `index` was stopped before it stored anything.
  if (!folder.has_store()) return {};
  const Store store(folder.store_path(), Tables::Access::read);
  report.documents = store.verify(context);
  report.label_changes = store.journal_size();
  Tables::remove_drafts(folder.store_path());

  std::vector<std::string> repairs;
  if (!store.has_current_terms()) {
    repairs.emplace_back("another sang found the documents' words. They were analysed anew.");
  } else if (store.has_stray_vectors()) {
    repairs.emplace_back("a change of analysis was cut short. What it had made was deleted.");
  }
  if (folder.revision().empty()) repairs.emplace_back("the revision was lost. It was renewed.");
  if (folder.has_unfinished_removal())
    repairs.emplace_back(
        "a `remove` was cut short. Whatever it had taken out is now erased, but that may be "
        "nothing: run it again.");
  return repairs;
}

void repair_store(const DatabaseFolder& folder, const Context& context) {
  StoreWriter writer(folder, context);
  writer.purge();  // The writer has tried, but a failure there is only a note.
  if (folder.revision().empty()) folder.renew_revision();
  renew_vectors(writer, context);
}

// Deletes `file` if `verify` throws, and gives the cause.
std::optional<std::string> discard_if_damaged(const fs::path& file, const auto& verify) {
  try {
    verify();
    return std::nullopt;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::failed) throw;
    std::string damage = file.string() + ": " + error.what();
    if (std::error_code failure; !fs::remove(file, failure) && failure) {
      throw Error(damage + ", and cannot be deleted: " + failure.message() +
                      ". The store is sound; run this again where the folder can be written.",
                  Error::Kind::system);
    }
    return damage;
  }
}

// False for one that is made only on demand, or that the documents no longer give.
bool rebuild(const fs::path& file, const Context& context) {
  // The database's own may still hold the one that was deleted.
  Snapshots snapshots(file.parent_path(), Snapshots::Age::current);
  try {
    if (file.filename() == kModelFile)
      static_cast<void>(snapshots.pipeline(Snapshots::Age::current, context));
    if (file.filename() == kSearchFile) static_cast<void>(snapshots.search({}, context));
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::failed) throw;
  }
  return fs::exists(file);
}

}  // namespace

CheckReport Database::check(const Context& context) const {
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  CheckReport report;
  report.repairs = check_store(folder, report, context);
  if (!report.repairs.empty()) repair_store(folder, context);
  remove_abandoned_drafts(folder.path());
  static_cast<void>(last_train_options(folder));

  // All go before any is rebuilt, as one may be made from another.
  std::vector<std::pair<fs::path, std::string>> discarded;
  for (const fs::path& file : folder.snapshots()) {
    context.progress("checking snapshots", 0, 0);
    if (const auto damage = discard_if_damaged(file, [&] { SnapshotFile::verify(file); }))
      discarded.emplace_back(file, *damage);
  }
  for (const auto& [file, damage] : discarded) {
    report.repairs.push_back(damage + (rebuild(file, context)
                                           ? ". It was rebuilt."
                                           : ". It was deleted, and is made when it is needed."));
  }
  report.snapshots = folder.snapshots().size();

  const fs::path clusters = folder.path() / kClustersFile;
  const auto read_clusters = [&] { static_cast<void>(LastClustering::load(folder)); };
  if (fs::exists(clusters) && discard_if_damaged(clusters, read_clusters)) {
    report.repairs.push_back(clusters.string() +
                             " could not be read. It was deleted; `sang cluster` makes it again.");
  }
  return report;
}

}  // namespace sang
