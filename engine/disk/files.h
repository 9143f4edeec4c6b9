#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "index/data/array.h"
#include "sang/context.h"

namespace sang {

/// What `errno` says, to follow a colon: "permission denied".
[[nodiscard]] std::string system_cause();

/// `system_cause` as an error. It is of `Kind::system` if the process has run out of something,
/// which is no fault of the file, and so no reason to skip it or to take it for damaged.
[[nodiscard]] Error file_error();

/// An open file. Negative if opening it failed.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// For reading.
  [[nodiscard]] static Descriptor open(const char* path);

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

/// Tells a file from the one that had its name before. All zeros if there is none.
struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t changed = 0;

  [[nodiscard]] static FileStamp of(const std::filesystem::path& path);
  bool operator==(const FileStamp&) const = default;
};

/// Maps the whole of an open file. With `eagerly`, all its pages at once.
[[nodiscard]] Array<const char> map_file(const Descriptor& file, std::size_t size, bool eagerly);

/// When this returns, the name of `path` is on disk.
void sync_name(const std::filesystem::path& path);
/// When this returns, the new name is on disk.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Deletes the drafts of `NewFile` that killed processes have left in `folder`, where it can.
void remove_abandoned_drafts(const std::filesystem::path& folder);

/// A file that appears whole, by rename, or not at all. If the process is killed, its draft stays
/// until the same file is next written.
class NewFile {
 public:
  explicit NewFile(std::filesystem::path path);
  ~NewFile();
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;

  void write(std::string_view bytes);
  /// Sets the time that it will have been last modified. Write nothing more after this.
  void set_modified(const timespec& time);

  /// A `durable` file is on disk when this returns.
  void publish(bool durable);
  /// Gives false, and replaces nothing, if its name is taken.
  [[nodiscard]] bool publish_if_free();

 private:
  void flush();
  void write_through(std::string_view bytes);
  void check(bool succeeded) const;

  std::filesystem::path path_;
  std::filesystem::path temporary_;
  Descriptor file_;
  std::string buffer_;
};

}  // namespace sang
