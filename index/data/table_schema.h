#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "index/data/archive.h"
#include "index/data/sparse.h"
#include "ingest/cells.h"

namespace sang {

/// A column of a table. In a row, absent is zero and NaN is missing.
struct TableColumn {
  enum class Kind : std::uint8_t { number, category };

  std::string name;
  Kind kind = Kind::number;
  std::vector<std::string> categories;  ///< A row holds a position in this.
};

/// The columns of a table, and the way between its rows' cells and their values. Immutable.
class TableSchema {
 public:
  /// Each column's categories are in order. `others` are the texts and the label.
  TableSchema(std::vector<TableColumn> columns, std::vector<Heading> others);
  [[nodiscard]] static TableSchema load(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] std::size_t size() const { return columns_.size(); }
  [[nodiscard]] const std::vector<TableColumn>& columns() const { return columns_; }
  /// Those, and then the texts and the label.
  [[nodiscard]] std::vector<Heading> headings() const;

  /// Each gives a value for every column. A category that the table never had is missing.
  void read(std::string_view cells, std::vector<float>& values) const;
  void read(const SparseRow& counts, std::vector<float>& values) const;
  /// The cells that give these values back.
  [[nodiscard]] std::string cells_of(std::span<const float> values) const;

 private:
  /// `size()` if there is none.
  [[nodiscard]] std::size_t find(std::string_view name) const;

  std::vector<TableColumn> columns_;
  std::vector<Heading> others_;
  std::vector<std::uint32_t> by_name_;
};

}  // namespace sang
