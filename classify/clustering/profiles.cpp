#include "classify/clustering/profiles.h"

#include <algorithm>
#include <cmath>

namespace sang {
namespace {

void add(std::span<float> totals, const SparseRow& row, float factor) {
  for (std::size_t i = 0; i < row.size(); ++i) totals[row.columns[i]] += factor * row.values[i];
}

// Keeps `best` in order, and no longer than `count`.
void offer(std::vector<TellingColumn>& best, TellingColumn next, std::size_t count) {
  if (count == 0 || next.lead <= (best.size() == count ? best.back().lead : 0)) return;
  if (best.size() == count) best.pop_back();
  best.insert(std::ranges::upper_bound(best, next.lead, std::greater(), &TellingColumn::lead),
              next);
}

}  // namespace

Profiles::Profiles(const Dataset& data, const Clusters& clusters, std::size_t count)
    : telling(clusters.size()), centrality(data.size()) {
  const SparseMatrix centroids = clusters.centroids(data);
  const Array<float> totals(data.column_count);
  for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster)
    add(totals, centroids[cluster], static_cast<float>(clusters.members[cluster].size()));
  for (std::size_t row = 0; row < data.size(); ++row) {
    if (clusters.of_row[row] == kNoCluster) add(totals, data.rows[row], 1);
  }

  const Array<float> spread(data.column_count);
  for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
    const SparseRow centroid = centroids[cluster];
    const auto size = static_cast<double>(clusters.members[cluster].size());
    const double others = std::max(1.0, data.size() - size);
    for (std::size_t i = 0; i < centroid.size(); ++i) {
      const double elsewhere = (totals[centroid.columns[i]] - size * centroid.values[i]) / others;
      offer(telling[cluster], {centroid.columns[i], centroid.values[i] - elsewhere}, count);
    }
    add(spread, centroid, 1);
    const double square = centroid.squared_length();
    for (const std::uint32_t member : clusters.members[cluster]) {
      const SparseRow row = data.rows[member];
      double dot = 0;
      for (std::size_t i = 0; i < row.size(); ++i) dot += row.values[i] * spread[row.columns[i]];
      if (dot > 0)
        centrality[member] = std::min(1.0, dot / std::sqrt(square * row.squared_length()));
    }
    add(spread, centroid, -1);
  }
}

}  // namespace sang
