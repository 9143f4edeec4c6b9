#include "engine/clusters/last_clustering.h"

#include "engine/disk/formats.h"
#include "engine/disk/paths.h"

namespace sang {
namespace {

std::filesystem::path file_in(const DatabaseFolder& folder) {
  return folder.path() / kClustersFile;
}

}  // namespace

LastClustering LastClustering::load(const DatabaseFolder& folder) {
  if (has_vanished(file_in(folder))) {
    throw Error(folder.path().string() +
                " has no clusters yet. Run `sang cluster` first, and give a number that it shows.");
  }
  try {
    ArchiveReader archive = read_sealed(kClustersFormat, file_in(folder));
    return {StringTable(archive), archive.array<std::uint32_t>(), archive.number<std::uint64_t>()};
  } catch (const Error& error) {
    throw Error("cannot read " + file_in(folder).string() + ": " + error.what(), error.kind());
  }
}

void LastClustering::save(const DatabaseFolder& folder, const Context& context) const {
  try {
    NewFile file(file_in(folder));
    file.write(seal(kClustersFormat, [&](ArchiveWriter& archive) {
      ids.save(archive);
      archive.array(cluster_of);
      archive.number(count);
    }));
    // Or else a power cut could bring back older clusters, to be labeled in place of these.
    file.publish(/*durable=*/true);
  } catch (const Error& error) {
    // Older clusters must not be taken for these.
    std::error_code ignored;
    std::filesystem::remove(file_in(folder), ignored);
    context.note(std::string(error.what()) + ". `label --cluster` will not know these clusters.");
  }
}

}  // namespace sang
