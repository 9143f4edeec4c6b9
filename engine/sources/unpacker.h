#pragma once

#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "engine/sources/item.h"

namespace sang {

/// The name that a file's format may be told by. A pipe has none.
[[nodiscard]] inline std::string_view format_name(const Unread& file) {
  return file.pipe ? std::string_view() : file.name;
}

/// Gives the members of one container as items, each with a key of its own.
class Unpacker {
 public:
  /// Throws `Error` with the cause if it cannot be opened.
  Unpacker(std::size_t number, Unread file, ContainerContext options, const Context& context);

  /// Returns false at the end. Throws as `MemberReader::next` does.
  bool next(Item& item);

 private:
  [[nodiscard]] std::size_t find_wrapper(const std::string& first_path) const;

  std::size_t number_;
  Unread file_;
  ContainerContext options_;
  const Context& context_;
  std::shared_ptr<OpenPipe> input_;
  std::unique_ptr<MemberReader> reader_;
  std::optional<std::size_t> wrapper_;
  absl::flat_hash_set<std::uint64_t> keys_;
  std::map<std::uint64_t, std::size_t> repeats_;
};

}  // namespace sang
