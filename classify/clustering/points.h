#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang {

/// Rows made ready for many dot products, with the same distances between them.
///
/// A column that only one row has adds nothing to any product of two, so it is kept only as part of
/// that row's length. In text that is most columns, and the rest then fit in the cache.
struct Points {
  /// With `spherical`, rows are scaled to unit length, and zero rows are left out. Without it,
  /// columns that every row has are centred, so that large values lose no precision.
  Points(const Dataset& data, bool spherical, const Context& context);

  [[nodiscard]] std::size_t size() const { return shared.size(); }
  /// A mark for each row of the dataset, from one for each point.
  [[nodiscard]] std::vector<std::uint32_t> by_row(std::span<const std::uint32_t> marks) const;

  std::vector<std::uint32_t> rows;  ///< Where each is in the dataset.
  std::vector<SparseRow> shared;
  std::vector<double> squares;      ///< The squared length of each, in all its columns.
  std::vector<double> own_squares;  ///< The part of that which is not in `shared`.
  std::size_t column_count = 0;     ///< Of `shared`.
  std::size_t value_count = 0;      ///< Likewise.

 private:
  std::size_t row_count_;
  Array<std::uint32_t> columns_;
  Array<float> values_;
};

}  // namespace sang
