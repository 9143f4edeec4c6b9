#pragma once

#include <absl/container/flat_hash_set.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "index/store/catalog.h"

namespace sang {

/// What results call the documents: a record by its own id, unless that could mean something else.
class DocumentNames {
 public:
  /// `record_ids` are as in `Catalog`.
  DocumentNames(const std::vector<std::uint64_t>& record_ids, const std::vector<Source>& sources);

  [[nodiscard]] std::string of(const Entry& entry) const;

 private:
  absl::flat_hash_set<std::uint64_t> shared_;
  std::set<std::string> sources_;
};

}  // namespace sang
