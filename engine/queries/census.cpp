#include "engine/queries/census.h"

#include <optional>
#include <utility>

#include "engine/disk/recent_changes.h"
#include "engine/disk/snapshot_file.h"

namespace sang {
namespace {

constexpr const char* kCensusFile = "census.snapshot";

std::optional<Census> kept_census(const DatabaseFolder& folder) try {
  std::optional<SnapshotFile> file = SnapshotFile::open(folder.path() / kCensusFile);
  if (!file || file->revision.empty() || file->revision != folder.revision()) return std::nullopt;
  ArchiveReader& archive = file->contents;
  Census census{archive.number<std::uint64_t>(), archive.number<std::uint64_t>()};
  for (const std::string& label : archive.texts())
    census.labels[label] = archive.number<std::uint64_t>();
  for (std::string& prefix : archive.texts())
    census.record_prefixes.insert(census.record_prefixes.end(), std::move(prefix));
  return census;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

Census Census::of(const DatabaseFolder& folder, const Store& store) {
  if (std::optional<Census> kept = kept_census(folder)) return std::move(*kept);
  Census census;
  const Renames renames = store.renames();
  store.scan("", [&](Entry&& entry) { census.add(entry, renames); });
  census.keep(folder, store);
  return census;
}

void Census::add(const Entry& entry, const Renames& renames) {
  if (entry.has_content() && !entry.record_id.empty()) {
    const auto prefix =
        std::string_view(entry.id).substr(0, entry.id.size() - entry.record_id.size());
    if (!record_prefixes.contains(prefix)) record_prefixes.emplace(prefix);
  }
  if (!entry.in_use()) return;
  const std::vector<std::string> own = labels_in_force(entry, renames);
  ++in_use;
  unlabeled += own.empty() ? 1 : 0;
  for (const std::string& label : own) ++labels[label];
}

void Census::subtract(const Entry& entry, const Renames& renames) {
  if (!entry.in_use()) return;
  const std::vector<std::string> own = labels_in_force(entry, renames);
  --in_use;
  unlabeled -= own.empty() ? 1 : 0;
  for (const std::string& label : own) {
    if (--labels[label] == 0) labels.erase(label);
  }
}

void Census::keep(const DatabaseFolder& folder, const Store& store) const try {
  if (store.next_row() <= kLargeDatabase) return;
  SnapshotFile::write(folder.path() / kCensusFile, folder.revision(), "",
                      [&](ArchiveWriter& archive) {
                        archive.number<std::uint64_t>(in_use);
                        archive.number<std::uint64_t>(unlabeled);
                        archive.number<std::uint64_t>(labels.size());
                        for (const auto& [label, count] : labels) archive.text(label);
                        for (const auto& [label, count] : labels)
                          archive.number<std::uint64_t>(count);
                        archive.texts({record_prefixes.begin(), record_prefixes.end()});
                      });
} catch (const Error&) {
  return;  // As on a full or read-only disk. The next command counts again.
}

}  // namespace sang
