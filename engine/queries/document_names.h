#pragma once

#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "index/store/catalog.h"

namespace sang {

/// What results call a document: a record by its own id, unless that could mean something else.
/// `is_shared` says that another in use has that id too. `sources` are in the order of their names.
[[nodiscard]] std::string_view document_name(std::string_view id, std::string_view record_id,
                                             bool is_shared, std::span<const Source> sources);

/// `document_name`, for the entries of a whole catalog.
class DocumentNames {
 public:
  /// `record_ids` are as in `Catalog`.
  DocumentNames(const std::vector<std::uint64_t>& record_ids, std::vector<Source> sources);

  [[nodiscard]] std::string of(const Entry& entry) const;

 private:
  absl::flat_hash_set<std::uint64_t> shared_;
  std::vector<Source> sources_;
};

}  // namespace sang
