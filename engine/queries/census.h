#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>

#include "engine/disk/database_folder.h"
#include "index/store/store.h"

namespace sang {

/// What a command about a few documents must know of all the rest. A large database keeps it as a
/// snapshot, which `label` and `remove` carry forward, so that they need not read the catalog.
struct Census {
  // Of the documents in use.
  std::size_t in_use = 0;
  std::size_t unlabeled = 0;
  std::map<std::string, std::size_t> labels;  ///< As in force, and not joined by letter case.

  /// Each stored record's id is one of these, and then its own id. Some may have no record left.
  std::set<std::string, std::less<>> record_prefixes;

  /// The kept one if that is up to date, or else a new count. The folder must be locked.
  [[nodiscard]] static Census of(const DatabaseFolder& folder, const Store& store);

  void add(const Entry& entry, const Renames& renames);
  void subtract(const Entry& entry, const Renames& renames);

  /// Keeps it, where it can, as that of the store as it is now. The folder must be locked.
  void keep(const DatabaseFolder& folder, const Store& store) const;
};

}  // namespace sang
