#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/queries/roster.h"
#include "engine/queries/snapshot.h"
#include "engine/sources/analyzers.h"
#include "index/data/vectorizer.h"
#include "index/neighbors/neighbor_index.h"
#include "index/store/catalog.h"
#include "ingest/terms/analysis.h"

namespace sang {

inline constexpr const char* kSearchFile = "search.snapshot";

/// The documents in use, with vectors that have never seen a label, ready to search. Immutable.
struct SearchIndex : Roster {
  std::string revision;
  Analysis analysis;
  std::uint64_t missing;
  Array<const std::uint8_t> is_from_cluster;  ///< By row, as in `Entry`.

  // By feature.
  Terms terms;
  Array<const std::uint32_t> frequencies;

  Vectorizer vectorizer;
  NeighborIndex neighbors;
  std::shared_ptr<AnalyzerPool> analyzers = std::make_shared<AnalyzerPool>(analysis);

  /// Of the database's, with these vectors. It refers to `folder` and `context`.
  [[nodiscard]] static Derivation<SearchIndex> derivation(const DatabaseFolder& folder,
                                                          const VectorOptions& options,
                                                          const Context& context);
  [[nodiscard]] static SearchIndex load(SnapshotFile& file);
  void save(ArchiveWriter& archive) const;
};

}  // namespace sang
