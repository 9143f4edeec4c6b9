#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "index/data/list_table.h"
#include "index/store/catalog.h"

namespace sang {

/// What the rows of a search are called, and how to find one by name. Immutable.
struct Roster {
  std::vector<Source> sources;  ///< Only their names and roots.

  // By row.
  StringTable ids;
  StringTable record_ids;
  StringTable titles;
  LabelTable labels;
  std::vector<std::string> label_names;
  Array<const std::uint32_t> rows_by_id;
  Array<const std::uint32_t> records_by_id;  ///< The rows that have a record id, in its order.
  Array<const std::uint8_t> shares_record_id;

  /// `labels` has each entry's, as positions in `label_names`.
  [[nodiscard]] static Roster of(std::vector<Source> sources, const std::vector<Entry>& entries,
                                 const std::vector<std::vector<std::uint32_t>>& labels,
                                 std::vector<std::string> label_names);
  [[nodiscard]] static Roster load(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// Its `document_name`.
  [[nodiscard]] std::string_view name_of(std::uint32_t row) const;

  /// The row of a document, or `kAbsent`.
  [[nodiscard]] std::uint32_t row_of(std::string_view id) const;
  /// The rows whose ids are `folder` or lie under it.
  [[nodiscard]] std::vector<std::uint32_t> rows_within(const std::string& folder) const;
  /// The rows of the records that have this id of their own.
  [[nodiscard]] std::vector<std::uint32_t> records_called(std::string_view record_id) const;
};

}  // namespace sang
