#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/queries/census.h"

namespace sang {

/// Finds stored documents, in use or missing, by what a user calls them.
///
/// It seeks each in the store. Once it has been asked for many, it reads the whole catalog, and
/// looks in memory. The entries that it gives live as long as it does.
class DocumentFinder {
 public:
  using Found = std::vector<const Entry*>;

  /// It refers to both. The store must not change while anything is sought.
  DocumentFinder(const Store& store, const Census& census);

  /// Null if there is none.
  [[nodiscard]] const Entry* with_id(const std::string& id);
  /// Whether `id` is a document's, or a folder's that has some.
  [[nodiscard]] bool has_documents(const std::string& id);
  /// The documents that `target` means, by `ids_meant_by`. Throws `Error` if there are none.
  [[nodiscard]] Found meant_by(const std::string& target, bool ids_only);
  /// In the order of their ids.
  [[nodiscard]] const std::vector<Entry>& all();

  /// The `document_name` of one that is in use.
  [[nodiscard]] std::string name_of(const Entry& entry);

 private:
  /// Takes `seeks` from those that are left. False if it is better to look in `all`.
  [[nodiscard]] bool may_seek(std::size_t seeks);
  /// The first `most` whose ids begin with `prefix`.
  [[nodiscard]] Found starting_with(const std::string& prefix, std::size_t most = SIZE_MAX);
  /// The ids of those in use, or if there are none, of those that are missing.
  [[nodiscard]] std::vector<std::string> records_called(const std::string& record_id);
  /// Those whose own ids have the hash of this one.
  [[nodiscard]] Found records_in_memory(const std::string& record_id);

  const Store& store_;
  const Census& census_;
  std::vector<Source> sources_;
  std::size_t seeks_left_;
  std::deque<Entry> sought_;
  std::optional<std::vector<Entry>> all_;
  // The hash of each record's own id, with its entry, in order. Made when it is first needed.
  std::vector<std::pair<std::uint64_t, const Entry*>> by_record_id_;
};

}  // namespace sang
