#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/disk/input_file.h"
#include "index/store/catalog.h"
#include "ingest/containers/member.h"
#include "ingest/document.h"

namespace sang {

/// A pipe that has been opened, and so must be read from here.
struct OpenPipe {
  OpenPipe(const std::string& path, const Context& context) : file(path, buffer, context) {}
  explicit OpenPipe(std::string bytes) : buffer(std::move(bytes)), file(buffer) {}
  std::string buffer;
  InputFile file;
};

/// A file, pipe or text that has yet to be read. It is one document, or a container of many.
struct Unread {
  std::string name;       ///< Its path as the user would write it.
  std::size_t under = 0;  ///< How much of the end of `name` is below the user's folder.
  std::size_t size = 0;   ///< If it is known.
  const std::string* bytes = nullptr;  ///< If it is in memory.
  std::shared_ptr<OpenPipe> pipe;
  const RecordOptions* fields = nullptr;
  bool has_own_labels =
      true;              ///< Unless its source is known to be labeled as a whole, or not at all.
  bool is_text = false;  ///< In memory, and one document whatever it holds.

  /// Empty if the user named the file itself.
  [[nodiscard]] std::string_view path_below() const {
    return std::string_view(name).substr(name.size() - under);
  }
};

/// One document on its way in.
struct Item {
  std::size_t number = 0;  ///< Of its `Unread`.
  Unread file;

  bool is_member = false;
  Member member;
  /// A member's path under its container, which no other has. Empty if the file is only compressed.
  std::string key;
  /// A record's id: its own, or else a hash of its text.
  std::string record_id;
  /// How much of `member.path` is a folder that holds everything, and so is no label.
  std::size_t wrapper = 0;

  /// What to call it in results, and in messages.
  [[nodiscard]] std::string id() const;
  [[nodiscard]] std::string place() const;

  /// Of a record's text and cells, and then of all that a document is read from.
  [[nodiscard]] std::uint64_t hash_with_cells(std::string_view bytes) const;
  [[nodiscard]] std::uint64_t content_hash(std::string_view bytes) const;
  [[nodiscard]] Document read(std::string_view bytes) const;

  /// Its labels, if its file is at `path` under `source`.
  [[nodiscard]] std::vector<std::string> labels(const Source& source, std::string_view path) const;
};

}  // namespace sang
