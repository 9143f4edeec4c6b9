#pragma once

#include <cstdint>
#include <span>

#include "engine/disk/database_folder.h"
#include "index/data/list_table.h"

namespace sang {

inline constexpr const char* kClustersFile = "last.clusters";

/// The clusters that the user was last shown. It goes by id, and so outlives changes to the store.
struct LastClustering {
  StringTable ids;
  Array<const std::uint32_t> cluster_of;  ///< For each id: from zero, or `kNoCluster`.
  std::uint64_t count;

  /// Throws `Error` if there is none.
  [[nodiscard]] static LastClustering load(const DatabaseFolder& folder);
  /// A failure is only noted, as the clusters can be shown all the same.
  void save(const DatabaseFolder& folder, const Context& context) const;
};

}  // namespace sang
