#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "ingest/containers/byte_stream.h"
#include "ingest/containers/signatures.h"

struct archive;

namespace sang {

struct ArchiveEntry {
  enum class Type {
    file,
    folder,
    special,  ///< A link, a device or a pipe.
    lost,     ///< Its header is damaged, so nothing is known of it.
  };

  Type type = Type::file;
  std::string path;                   ///< As written, but in composed UTF-8.
  std::optional<std::uint64_t> size;  ///< Unpacked, if the header says.
  bool is_encrypted = false;
};

/// libarchive, with `Error` for its failures. It only reads, and never touches the disk.
class Archive {
 public:
  /// Reads zip, tar or `other_compression`, which has one entry, from front to back.
  Archive(Wrapping wrapping, ByteStream input);
  /// Reads a zip file by its directory. `bytes` must outlive it.
  explicit Archive(std::string_view bytes);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  /// Moves to the next entry, if there is one. Throws if the rest cannot be read.
  std::optional<ArchiveEntry> next_entry();

  /// The bytes of the current entry, until the next. After they fail, the next may still be sound.
  [[nodiscard]] ReadBytes contents();

 private:
  void open();
  bool find_next_zip_entry();
  std::size_t read(char* buffer, std::size_t size);
  [[noreturn]] void fail() const;

  Wrapping wrapping_;
  std::optional<ByteStream> input_;
  std::string_view whole_;
  std::uint64_t supplied_ = 0;
  std::size_t last_supplied_ = 0;
  bool input_ended_ = false;
  bool lost_place_ = false;
  std::exception_ptr input_failure_;  // It cannot be thrown through C.
  std::unique_ptr<archive, int (*)(archive*)> handle_{nullptr, nullptr};
  std::string_view block_;
};

}  // namespace sang
