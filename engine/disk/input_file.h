#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/disk/files.h"
#include "sang/context.h"

namespace sang {

/// A file or pipe, whose start can be looked at before it is read. Failures throw `Error` with just
/// the cause.
class InputFile {
 public:
  /// "-" is standard input. `buffer` is worth using again for the next file.
  InputFile(const std::string& path, std::string& buffer, const Context& context);

  /// Reads `bytes` as if they were a file.
  explicit InputFile(std::string& bytes)
      : buffer_(bytes), size_(bytes.size()), filled_(bytes.size()), ended_(true) {}

  /// Whether it can be opened and read again.
  [[nodiscard]] bool is_regular() const { return size_.has_value(); }

  /// When it was opened. Zero unless it is regular.
  [[nodiscard]] std::size_t size() const { return size_.value_or(0); }

  /// Its first `kHeadBytes`.
  [[nodiscard]] std::string_view head();
  /// All of it, which must be no more than one document may be.
  [[nodiscard]] std::string_view whole();
  /// Reads it as a stream, from its first byte. Call neither of the others after this.
  std::size_t read(char* out, std::size_t size);

 private:
  std::size_t read_some(char* out, std::size_t size);
  void fill(std::size_t wanted);

  Descriptor file_;
  std::string& buffer_;
  Context context_;  // Only to be cancelled by.
  std::optional<std::size_t> size_;
  std::size_t filled_ = 0;
  std::size_t streamed_ = 0;
  bool ended_ = false;
};

/// A small file's bytes, or nothing if there is none. Throws `Error` if it cannot be read.
[[nodiscard]] std::optional<std::string> read_if_present(const std::filesystem::path& path);
/// A small file's bytes, or nothing if it cannot be read.
[[nodiscard]] std::optional<std::string> try_read_file(const std::filesystem::path& path);

}  // namespace sang
