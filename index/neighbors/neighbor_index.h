#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "index/data/sparse.h"
#include "index/neighbors/cosine_bounds.h"
#include "sang/options.h"

namespace sang {

struct Neighbor {
  std::uint32_t row;
  double value;  ///< The cosine, or the distance.

  bool operator==(const Neighbor&) const = default;
};

struct NeighborQuery {
  SparseRow vector;
  std::size_t k = 10;
  Metric metric;
  /// Which rows may be neighbours. Unset allows all.
  std::function<bool(std::uint32_t row)> allows;
};

/// Finds the rows nearest to a query. Values must not be negative. Immutable, so safe to share
/// between threads.
class NeighborIndex {
 public:
  NeighborIndex(SparseMatrix rows, const Context& context);
  explicit NeighborIndex(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] const SparseMatrix& rows() const { return rows_; }

  /// The `k` nearest, best first; ties go to the lower row. Equal to a full scan.
  ///
  /// By cosine, a row that shares nothing with the query is no neighbour. Nor is a zero row among
  /// rows of unit length, where it would be nearer to everything than most.
  [[nodiscard]] std::vector<Neighbor> nearest(const NeighborQuery& query) const;

 private:
  class Search;

  SparseMatrix rows_;
  Array<const double> lengths_;
  bool unit_rows_;
  CosineBounds bounds_;
};

}  // namespace sang
