#pragma once

#include <cstdint>
#include <span>

#include "index/data/sparse.h"
#include "sang/context.h"

namespace sang {

/// Upper bounds on a query's cosine with every row, at a small part of the cost of the cosines.
///
/// Each value is rounded up to a byte. Common columns are kept as dense rows of bytes, which vector
/// code sums, and the others as postings. Values must not be negative. Immutable.
class CosineBounds {
 public:
  /// A posting has 24 bits for its row.
  static constexpr std::size_t kMaxRows = std::size_t{1} << 24;

  /// A row's cosine is at most (its sum + `slack`) / `scale`.
  struct Scale {
    double scale;
    std::uint32_t slack;
  };

  CosineBounds(const SparseMatrix& rows, std::span<const double> lengths, const Context& context);
  explicit CosineBounds(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  /// How many sums `estimate` needs room for: the rows, and some padding.
  [[nodiscard]] std::size_t padded_rows() const { return padded_rows_; }

  /// Fills `sums`, which is aligned as an `Array` is. `length` is the query's, and not zero.
  Scale estimate(const SparseRow& query, double length, std::span<std::uint16_t> sums) const;

 private:
  struct Column {
    std::uint64_t begin;  // In `dense_` if it is dense, else in `postings_`.
    std::uint32_t size;   // Of its postings.
    float step;           // What one unit of its bytes is worth.
  };

  [[nodiscard]] bool is_dense(const Column& column) const;

  std::uint64_t padded_rows_ = 0;
  double longest_row_ = 1;  // Rounding up makes a row a little longer than 1.
  Array<const Column> columns_;
  Array<const std::uint8_t> dense_;
  Array<const std::uint32_t> postings_;  // The row, then a byte of value.
};

}  // namespace sang
