#pragma once

#include <cstdint>
#include <span>

#include "index/data/sparse.h"
#include "sang/context.h"

namespace sang {

/// Upper bounds on a query's cosine with every row, at a small part of the cost of the cosines.
///
/// Each value is rounded up. Common columns are kept as dense rows of four bits a value, which
/// vector code sums. The other columns, and the few large values of the common ones, are kept as
/// postings of a byte. Values must not be negative. Immutable.
class CosineBounds {
 public:
  /// A posting has 24 bits for its row.
  static constexpr std::size_t kMaxRows = std::size_t{1} << 24;

  CosineBounds(const SparseMatrix& rows, std::span<const double> lengths, const Context& context);
  explicit CosineBounds(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// How many sums `estimate` needs room for: the rows, and some padding.
  [[nodiscard]] std::size_t padded_rows() const { return padded_rows_; }

  /// Fills `sums`, which is aligned as an `Array` is. `length` is the query's, and not zero.
  /// Returns a scale: no row's cosine is above its sum divided by that.
  [[nodiscard]] double estimate(const SparseRow& query, double length,
                                std::span<std::uint16_t> sums) const;

 private:
  struct Column {
    std::uint64_t begin : 39;  // In `postings_`.
    std::uint64_t size : 25;
    float step;           // What one unit of a posting's byte is worth.
    std::uint32_t dense;  // The number of its dense row. Zero, a row of nothing, if it has none.
  };
  struct Terms;

  // Returns the most that a sum can then be.
  double set_factors(const SparseRow& query, double scale, Terms& terms) const;

  std::uint64_t padded_rows_ = 0;
  double longest_row_ = 1;  // Rounding up makes a row a little longer than 1.
  Array<const Column> columns_;
  Array<const float> dense_steps_;  // For each dense row, what one unit of a digit is worth.
  Array<const std::uint16_t> dense_;
  Array<const std::uint32_t> postings_;  // The row, then a byte of value.
};

}  // namespace sang
