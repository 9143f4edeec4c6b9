#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "index/data/dataset.h"
#include "index/data/vector_settings.h"
#include "index/data/weigher.h"

namespace sang {

/// Turns the values of a table's row into the first features of its vector. Immutable.
///
/// Unless they stay raw, a missing number becomes the mean, and a category becomes one feature for
/// each of its values, none of which a missing one has. A category that was not among the rows
/// fitted on is missing.
class TableEncoder {
 public:
  /// Fits on the rows of `counts`, and just these of its table's columns.
  TableEncoder(const Dataset& counts, std::span<const std::uint32_t> columns, Scaling scaling);
  explicit TableEncoder(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] const TableSchema& schema() const { return *schema_; }
  /// For each feature, the column that it comes from, and its name: "age", "outlook=sunny".
  [[nodiscard]] std::vector<std::uint32_t> columns() const;
  [[nodiscard]] std::vector<std::string> names() const;
  /// What the features are, if they are raw. Otherwise nothing.
  [[nodiscard]] std::vector<TableColumn> raw_columns() const;

  /// `row` is a row of raw counts, or packed cells.
  template <typename Row>
  void append(const Row& row, RowBuffer& vector) const {
    thread_local std::vector<float> values;
    schema_->read(row, values);
    append_values(values, vector);
  }
  /// `values` has one for every column of the schema.
  void append_values(std::span<const float> values, RowBuffer& vector) const;
  /// The way back from scaled `features`, such as a mean of vectors: for a category, its strongest.
  [[nodiscard]] std::vector<double> values_of(std::span<const float> features) const;

 private:
  struct Plan {
    std::uint32_t column;
    std::uint32_t first_feature;
    std::uint32_t first_seen;  // Where its categories begin in `seen_`.
    float mean = 0;
    float shift = 0;
    float scale = 1;
  };

  [[nodiscard]] std::size_t width_of(std::uint32_t column) const;

  std::shared_ptr<const TableSchema> schema_;
  Scaling scaling_;
  Array<const Plan> plans_;
  Array<const std::uint8_t> seen_;
};

}  // namespace sang
