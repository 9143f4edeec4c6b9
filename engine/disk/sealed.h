#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "index/data/archive.h"

namespace sang {

/// A kind of file. They are listed in formats.h.
struct Format {
  std::string_view magic;  ///< Its first eight bytes.
  std::uint32_t version;
  std::string_view noun;
  std::string_view remedy;  ///< What to do about one that cannot be read.

  /// Writes the magic and the version.
  void begin(ArchiveWriter& archive) const;
};

/// What `save` writes, between the format's header and a checksum.
[[nodiscard]] std::string seal(const Format& format,
                               const std::function<void(ArchiveWriter&)>& save);

/// Each checks the whole, and keeps it in memory, where no later change to a file can reach it.
/// They throw `Error` with the cause and the way out.
[[nodiscard]] ArchiveReader unseal(const Format& format, std::string_view bytes);
[[nodiscard]] ArchiveReader read_sealed(const Format& format, const std::filesystem::path& path);

}  // namespace sang
