#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "index/data/sparse.h"

namespace sang {

/// A query laid out by column, to compare exactly with many rows. It borrows its thread's scratch
/// memory, so a thread has one at a time.
class SpreadQuery {
 public:
  /// `power` is the p of `distance`.
  SpreadQuery(const SparseRow& query, std::size_t column_count, double power);
  ~SpreadQuery();
  SpreadQuery(const SpreadQuery&) = delete;
  SpreadQuery& operator=(const SpreadQuery&) = delete;

  [[nodiscard]] double dot(const SparseRow& row) const;
  /// The columns that add most to `dot`, most first: `count` of them, if there are so many.
  [[nodiscard]] std::vector<std::uint32_t> largest_products(const SparseRow& row,
                                                            std::size_t count) const;
  /// Minkowski's.
  [[nodiscard]] double distance(const SparseRow& row);

 private:
  [[nodiscard]] double raised(double difference) const;

  SparseRow query_;
  std::span<float> dense_;
  double power_;
  double raised_sum_ = -1;  // Of the query's own values, once it is needed.
};

}  // namespace sang
