#include "engine/disk/snapshot_file.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <ctime>

#include "engine/disk/files.h"
#include "engine/disk/formats.h"
#include "ingest/hash.h"
#include "ingest/terms/version.h"

namespace sang {
namespace {

// Checking more than this would slow every query. A larger file is synced when it is written, and
// checked only if its time of modification is no longer the one that it records.
constexpr std::size_t kAlwaysChecked = std::size_t{32} << 20;

struct Trailer {
  std::uint64_t size;  // Of all before it.
  std::uint64_t checksum;
  std::int64_t modified;
};

std::optional<SnapshotFile> map_snapshot(const std::filesystem::path& path, bool in_full) {
  const Descriptor file = Descriptor::open(path.c_str());
  if (!file.is_open() && errno == ENOENT) return std::nullopt;
  struct stat status{};
  if (!file.is_open() || fstat(file.get(), &status) != 0) throw file_error();
  const std::size_t size = status.st_size;
  if (size < sizeof(Trailer)) throw Error("it is cut short");

  const Array<const char> bytes = map_file(file, size, size <= kAlwaysChecked);
  Trailer trailer{};
  std::memcpy(&trailer, bytes.last(sizeof trailer).data(), sizeof trailer);
  if (trailer.size != size - sizeof trailer) throw Error("it is cut short");
  const bool untouched = status.st_mtim.tv_sec == trailer.modified && status.st_mtim.tv_nsec == 0;
  if ((in_full || size <= kAlwaysChecked || !untouched) &&
      checksum_of(bytes.first(trailer.size)) != trailer.checksum) {
    throw Error("it is damaged");
  }

  ArchiveReader archive(bytes);
  if (!std::string_view(bytes.data(), size).starts_with(kSnapshotFormat.magic))
    throw Error("it is no snapshot");
  static_cast<void>(archive.number<std::uint64_t>());
  if (const auto version = archive.number<std::uint32_t>(); version != kSnapshotFormat.version)
    throw Error(fmt::format("another sang wrote it, in format version {}", version));
  if (archive.text() != terms_signature()) throw Error("another sang found its words");
  return SnapshotFile{archive.text(), archive.text(), archive};
}

}  // namespace

std::optional<SnapshotFile> SnapshotFile::open(const std::filesystem::path& path) {
  return map_snapshot(path, /*in_full=*/false);
}

void SnapshotFile::verify(const std::filesystem::path& path) {
  map_snapshot(path, /*in_full=*/true);
}

void SnapshotFile::write(const std::filesystem::path& path, std::string_view revision,
                         std::string_view recipe, const std::function<void(ArchiveWriter&)>& save) {
  NewFile file(path);
  Checksum checksum;
  Trailer trailer{};
  ArchiveWriter archive([&](std::string_view bytes) {
    checksum.add(bytes);
    trailer.size += bytes.size();
    file.write(bytes);
  });
  kSnapshotFormat.begin(archive);
  archive.text(terms_signature());
  archive.text(revision);
  archive.text(recipe);
  save(archive);
  trailer.checksum = checksum.value();
  // A moment ago, so that no later write can be given the same time.
  trailer.modified = std::time(nullptr) / 2 * 2 - 2;
  file.write({reinterpret_cast<const char*>(&trailer), sizeof trailer});
  file.set_modified({.tv_sec = trailer.modified, .tv_nsec = 0});
  file.publish(trailer.size + sizeof trailer > kAlwaysChecked);
}

}  // namespace sang
