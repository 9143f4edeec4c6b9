#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/queries/snapshot.h"
#include "engine/sources/analyzers.h"
#include "index/data/vectorizer.h"
#include "index/neighbors/neighbor_index.h"
#include "index/store/catalog.h"
#include "ingest/terms/analysis.h"

namespace sang {

inline constexpr const char* kSearchFile = "search.snapshot";

/// The documents in use, with vectors that have never seen a label, ready to search. Immutable.
struct SearchIndex {
  std::string revision;
  Analysis analysis;
  std::vector<Source> sources;
  std::uint64_t missing;

  // By row.
  StringTable ids;
  StringTable record_ids;
  StringTable titles;
  LabelTable labels;
  std::vector<std::string> label_names;
  Array<const std::uint32_t> rows_by_id;
  Array<const std::uint32_t> records_by_id;  ///< The rows that have a record id, in its order.
  Array<const std::uint8_t> shares_record_id;
  Array<const std::uint8_t> is_from_cluster;  ///< As in `StoredCorpus`.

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

  /// What to call a document: a record by its own id, if no other has that.
  [[nodiscard]] std::string_view name_of(std::uint32_t row) const {
    const std::string_view id = ids[row];
    if (!record_ids[row].empty() && shares_record_id[row] == 0) return record_ids[row];
    return id.substr(0,
                     id.size() - (id.ends_with('/') ? 1 : 0));  // A file that is only compressed.
  }
  /// The full ids of the records that have this one.
  [[nodiscard]] std::vector<std::string> records_called(std::string_view record_id) const;

  /// The row of a document, or `kAbsent`.
  [[nodiscard]] std::uint32_t row_of(std::string_view id) const;
  /// The rows whose ids are `folder` or lie under it.
  [[nodiscard]] std::vector<std::uint32_t> rows_within(const std::string& folder) const;
};

}  // namespace sang
