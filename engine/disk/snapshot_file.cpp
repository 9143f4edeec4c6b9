#include "engine/disk/snapshot_file.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <ctime>

#include "engine/disk/input_file.h"
#include "ingest/hash.h"

namespace sang {
namespace {

constexpr std::uint64_t kMagic = 0x70616E73676E6173;       // "sangsnap"
constexpr std::uint64_t kModelMagic = 0x6C646F6D676E6173;  // "sangmodl"
// Of snapshots and of exported models. Raise it with any change to what they hold.
constexpr std::uint32_t kVersion = 2;

// Checking more than this would slow every query. A larger file is synced when it is written, and
// checked only if its time of modification is no longer the one that it records.
constexpr std::size_t kAlwaysChecked = std::size_t{32} << 20;

struct Trailer {
  std::uint64_t size;  // Of all before it.
  std::uint64_t checksum;
  std::int64_t modified;
};

// Returns the size and the checksum of what it wrote.
Trailer write_archive(const std::function<void(std::string_view)>& sink, std::uint64_t magic,
                      const std::function<void(ArchiveWriter&)>& save) {
  Checksum checksum;
  std::size_t size = 0;
  ArchiveWriter archive([&](std::string_view bytes) {
    checksum.add(bytes);
    size += bytes.size();
    sink(bytes);
  });
  archive.number(magic);
  archive.number(kVersion);
  save(archive);
  return {.size = size, .checksum = checksum.value()};
}

std::uint64_t checksum_of(std::span<const char> bytes) {
  Checksum checksum;
  checksum.add({bytes.data(), bytes.size()});
  return checksum.value();
}

// Only its start is read unless that is a model's, since any huge file may be named by mistake.
Array<const char> read_if_model(const std::filesystem::path& path) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);
  if (error) throw Error(error.message() + ". Give the file that `sang export --model` wrote.");
  std::string buffer;
  InputFile file(path, buffer, {});
  if (!file.head().starts_with({reinterpret_cast<const char*>(&kModelMagic), sizeof kModelMagic}))
    throw Error("it is not a sang model. Make one with `sang export --model FILE`.");
  const Array<char> bytes(size);
  std::size_t filled = 0;
  while (const std::size_t got = file.read(bytes.data() + filled, size - filled)) filled += got;
  return bytes;
}

SnapshotFile checked_model(const Array<const char>& bytes) {
  constexpr const char* kDamaged = "it is cut short or damaged. Copy or export it again.";
  std::uint64_t checksum = 0;
  if (bytes.size() < sizeof kModelMagic + sizeof kVersion + sizeof checksum) throw Error(kDamaged);

  ArchiveReader archive(bytes);
  static_cast<void>(archive.number<std::uint64_t>());
  // Before the checksum, which another version may keep in another way.
  if (const auto version = archive.number<std::uint32_t>(); version != kVersion) {
    throw Error(fmt::format(
        "it is in format version {}, and this sang reads version {}. {}", version, kVersion,
        version > kVersion ? "Use a newer sang." : "Export it again from its database."));
  }
  std::memcpy(&checksum, bytes.last(sizeof checksum).data(), sizeof checksum);
  if (checksum_of(bytes.first(bytes.size() - sizeof checksum)) != checksum) throw Error(kDamaged);
  return {.contents = archive};
}

std::optional<SnapshotFile> map_snapshot(const std::filesystem::path& path, bool in_full) {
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
  if ((in_full || size <= kAlwaysChecked || !untouched) &&
      checksum_of(bytes.first(trailer.size)) != trailer.checksum) {
    throw Error("it is damaged");
  }

  ArchiveReader archive(bytes);
  if (archive.number<std::uint64_t>() != kMagic || archive.number<std::uint32_t>() != kVersion) {
    throw Error("another version of sang wrote it");
  }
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
  Trailer trailer = write_archive([&](std::string_view bytes) { file.write(bytes); }, kMagic,
                                  [&](ArchiveWriter& archive) {
                                    archive.text(revision);
                                    archive.text(recipe);
                                    save(archive);
                                  });
  // A moment ago, so that no later write can be given the same time.
  trailer.modified = std::time(nullptr) / 2 * 2 - 2;
  file.write({reinterpret_cast<const char*>(&trailer), sizeof trailer});
  file.set_modified({.tv_sec = trailer.modified, .tv_nsec = 0});
  file.publish(trailer.size + sizeof trailer > kAlwaysChecked);
}

SnapshotFile SnapshotFile::read_model(const std::filesystem::path& path) {
  return checked_model(read_if_model(path));
}

SnapshotFile SnapshotFile::model_from_bytes(std::string_view bytes) {
  const Array<char> aligned(bytes.size());
  bytes.copy(aligned.data(), bytes.size());
  return checked_model(aligned);
}

std::string SnapshotFile::model_to_bytes(const std::function<void(ArchiveWriter&)>& save) {
  std::string bytes;
  const std::uint64_t checksum =
      write_archive([&](std::string_view more) { bytes += more; }, kModelMagic, save).checksum;
  bytes.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
  return bytes;
}

}  // namespace sang
