#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "index/data/dataset.h"

namespace sang {

inline constexpr std::uint32_t kNoCluster = UINT32_MAX;

/// Which rows belong together. Clusters are numbered from zero by falling size; none is empty.
struct Clusters {
  std::vector<std::uint32_t> of_row;                ///< Or `kNoCluster`.
  std::vector<std::vector<std::uint32_t>> members;  ///< For each cluster, its rows, rising.

  /// `marks` has, for each row, `kNoCluster` or any number below the count of rows.
  explicit Clusters(std::vector<std::uint32_t> marks);

  [[nodiscard]] std::size_t size() const { return members.size(); }

  /// For each cluster, the mean of its rows of `data`. Columns that none of them has are absent.
  [[nodiscard]] SparseMatrix centroids(const Dataset& data) const;
};

/// `count` of the rows below `rows`, or all of them: always the same ones, rising.
[[nodiscard]] std::vector<std::uint32_t> sample_of_rows(std::size_t rows, std::size_t count);

}  // namespace sang
