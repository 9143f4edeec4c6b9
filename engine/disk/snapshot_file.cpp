#include "engine/disk/snapshot_file.h"

#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <ctime>

#include "engine/disk/files.h"
#include "ingest/hash.h"

namespace sang {
namespace {

constexpr std::uint64_t kMagic = 0x70616E73676E6173;  // "sangsnap"
constexpr std::uint32_t kVersion = 1;

// Checking more than this would slow every query. A larger file is synced when it is written, and
// checked only if its time of modification is no longer the one that it records.
constexpr std::size_t kAlwaysChecked = std::size_t{32} << 20;

struct Trailer {
  std::uint64_t size;  // Of all before it.
  std::uint64_t checksum;
  std::int64_t modified;
};

}  // namespace

std::optional<SnapshotFile> SnapshotFile::open(const std::filesystem::path& path) {
  const Descriptor file = Descriptor::open(path.c_str());
  if (!file.is_open() && errno == ENOENT) return std::nullopt;
  struct stat status{};
  if (!file.is_open() || fstat(file.get(), &status) != 0) throw Error(system_cause());
  const std::size_t size = status.st_size;
  if (size < sizeof(Trailer)) throw Error("it is cut short");

  const Array<const char> bytes = map_file(file, size, size <= kAlwaysChecked);
  Trailer trailer{};
  std::memcpy(&trailer, bytes.last(sizeof trailer).data(), sizeof trailer);
  if (trailer.size != size - sizeof trailer) throw Error("it is cut short");
  const bool untouched = status.st_mtim.tv_sec == trailer.modified && status.st_mtim.tv_nsec == 0;
  if (size <= kAlwaysChecked || !untouched) {
    Checksum checksum;
    checksum.add({bytes.data(), trailer.size});
    if (checksum.value() != trailer.checksum) throw Error("it is damaged");
  }

  ArchiveReader archive(bytes);
  if (archive.number<std::uint64_t>() != kMagic || archive.number<std::uint32_t>() != kVersion) {
    throw Error("another version of sang wrote it");
  }
  return SnapshotFile{archive.text(), archive.text(), archive};
}

void SnapshotFile::write(const std::filesystem::path& path, std::string_view revision,
                         std::string_view recipe, const std::function<void(ArchiveWriter&)>& save) {
  NewFile file(path);
  Checksum checksum;
  std::size_t size = 0;
  ArchiveWriter archive([&](std::string_view bytes) {
    checksum.add(bytes);
    size += bytes.size();
    file.write(bytes);
  });
  archive.number(kMagic);
  archive.number(kVersion);
  archive.text(revision);
  archive.text(recipe);
  save(archive);

  // A moment ago, so that no later write can be given the same time.
  const Trailer trailer{size, checksum.value(), std::time(nullptr) / 2 * 2 - 2};
  file.write({reinterpret_cast<const char*>(&trailer), sizeof trailer});
  file.set_modified({.tv_sec = trailer.modified, .tv_nsec = 0});
  file.publish(size + sizeof trailer > kAlwaysChecked);
}

}  // namespace sang
