#include "engine/clusters/last_clustering.h"

#include "engine/disk/snapshot_file.h"

namespace sang {
namespace {

std::filesystem::path file_in(const DatabaseFolder& folder) {
  return folder.path() / kClustersFile;
}

}  // namespace

LastClustering LastClustering::load(const DatabaseFolder& folder) {
  std::optional<SnapshotFile> file;
  try {
    file = SnapshotFile::open(file_in(folder));
  } catch (const Error& error) {
    throw Error("cannot read " + file_in(folder).string() + ": " + error.what() +
                ". Run `sang cluster` again.");
  }
  if (!file) {
    throw Error(folder.path().string() +
                " has no clusters yet. Run `sang cluster` first, and give a number that it shows.");
  }
  ArchiveReader& archive = file->contents;
  return {StringTable(archive), archive.array<std::uint32_t>(), archive.number<std::uint64_t>()};
}

void LastClustering::save(const DatabaseFolder& folder, const Context& context) const {
  try {
    SnapshotFile::write(file_in(folder), "", "", [&](ArchiveWriter& archive) {
      ids.save(archive);
      archive.array(cluster_of);
      archive.number(count);
    });
  } catch (const Error& error) {
    // Older clusters must not be taken for these.
    std::error_code ignored;
    std::filesystem::remove(file_in(folder), ignored);
    context.note(std::string(error.what()) + ". `label --cluster` will not know these clusters.");
  }
}

}  // namespace sang
