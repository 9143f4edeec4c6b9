#include "engine/disk/sealed.h"

#include <fmt/format.h>

#include <cstring>

#include "engine/disk/input_file.h"
#include "ingest/hash.h"

namespace sang {
namespace {

Error refusal(const Format& format, std::string_view cause) {
  return Error(fmt::format("{}. {}", cause, format.remedy));
}

void require_magic(const Format& format, std::string_view start) {
  if (!start.starts_with(format.magic))
    throw refusal(format, fmt::format("it is not a sang {}", format.noun));
}

ArchiveReader checked(const Format& format, const Array<const char>& bytes) {
  constexpr std::string_view kDamaged = "it is cut short or damaged";
  std::uint64_t checksum = 0;
  if (bytes.size() < format.magic.size() + sizeof format.version + sizeof checksum)
    throw refusal(format, kDamaged);

  ArchiveReader archive(bytes);
  static_cast<void>(archive.number<std::uint64_t>());
  // Before the checksum, which another version may keep in another way.
  if (const auto version = archive.number<std::uint32_t>(); version != format.version) {
    throw Error(fmt::format("it is in format version {}, and this sang reads version {}. {}",
                            version, format.version,
                            version > format.version ? "Use a newer sang." : format.remedy));
  }
  std::memcpy(&checksum, bytes.last(sizeof checksum).data(), sizeof checksum);
  if (checksum_of({bytes.data(), bytes.size() - sizeof checksum}) != checksum)
    throw refusal(format, kDamaged);
  return archive;
}

}  // namespace

void Format::begin(ArchiveWriter& archive) const {
  for (const char letter : magic) archive.number(letter);
  archive.number(version);
}

std::string seal(const Format& format, const std::function<void(ArchiveWriter&)>& save) {
  std::string bytes;
  ArchiveWriter archive([&](std::string_view more) { bytes += more; });
  format.begin(archive);
  save(archive);
  archive.number(checksum_of(bytes));
  return bytes;
}

ArchiveReader unseal(const Format& format, std::string_view bytes) {
  require_magic(format, bytes);
  const Array<char> aligned(bytes.size());
  bytes.copy(aligned.data(), bytes.size());
  return checked(format, aligned);
}

ArchiveReader read_sealed(const Format& format, const std::filesystem::path& path) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error))
    throw refusal(format, error ? error.message() : "it is not a file");
  std::string buffer;
  InputFile file(std::filesystem::path(".") / path, buffer, {});
  // Before the rest is read, since any huge file may be named by mistake.
  require_magic(format, file.head());
  const Array<char> bytes(file.size());
  std::size_t filled = 0;
  while (const std::size_t got = file.read(bytes.data() + filled, bytes.size() - filled))
    filled += got;
  if (filled < bytes.size()) throw refusal(format, "it was cut short while it was read");
  return checked(format, bytes);
}

}  // namespace sang
