#include "classify/clustering/clusters.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "classify/shuffle.h"

namespace sang {

Clusters::Clusters(std::vector<std::uint32_t> marks)
    : of_row(std::move(marks)), members(of_row.size()) {
  for (std::uint32_t row = 0; row < of_row.size(); ++row) {
    if (of_row[row] != kNoCluster) members[of_row[row]].push_back(row);
  }
  std::erase_if(members, [](const auto& rows) { return rows.empty(); });
  std::ranges::sort(members, [](const auto& a, const auto& b) {
    return a.size() != b.size() ? a.size() > b.size() : a.front() < b.front();
  });
  for (std::uint32_t cluster = 0; cluster < size(); ++cluster) {
    for (const std::uint32_t row : members[cluster]) of_row[row] = cluster;
  }
}

SparseMatrix Clusters::centroids(const Dataset& data) const {
  std::size_t most = 0;
  for (const SparseRow& row : data.rows) most += row.size();
  // Only the pages that are written take memory.
  const Array<std::uint32_t> columns(most + 1);
  const Array<float> values(most);
  const Array<std::uint64_t> offsets(size() + 1);
  const Array<double> sums(data.column_count);
  const Array<std::uint8_t> is_listed(data.column_count);
  std::size_t end = 0;
  for (std::size_t cluster = 0; cluster < size(); ++cluster) {
    for (const std::uint32_t member : members[cluster]) {
      const SparseRow row = data.rows[member];
      for (std::size_t i = 0; i < row.size(); ++i) {
        const std::uint32_t column = row.columns[i];
        sums[column] += row.values[i];
        columns[end] = column;
        end += 1 - std::exchange(is_listed[column], 1);
      }
    }
    for (std::size_t i = offsets[cluster]; i < end; ++i) {
      values[i] = static_cast<float>(std::exchange(sums[columns[i]], 0) / members[cluster].size());
      is_listed[columns[i]] = 0;
    }
    offsets[cluster + 1] = end;
  }
  return {offsets,
          {columns.first(end), columns.owner()},
          {values.first(end), values.owner()},
          data.column_count};
}

std::vector<std::uint32_t> sample_of_rows(std::size_t rows, std::size_t count) {
  std::vector<std::uint32_t> sample(rows);
  std::ranges::iota(sample, 0);
  std::mt19937_64 random(rows);
  shuffle(sample, random);
  sample.resize(std::min(rows, count));
  std::ranges::sort(sample);
  return sample;
}

}  // namespace sang
