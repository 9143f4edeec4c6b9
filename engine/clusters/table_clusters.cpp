#include "engine/clusters/table_clusters.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sang {
namespace {

std::vector<float> dense(const SparseRow& row, std::size_t columns) {
  std::vector<float> values(columns);
  for (std::size_t i = 0; i < row.size(); ++i) values[row.columns[i]] = row.values[i];
  return values;
}

// Beyond six digits there is only the error of scaling there and back.
double rounded(double value) {
  const std::string digits = fmt::format("{:g}", value);
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

}  // namespace

std::vector<double> nearness_to_centroids(const Clusters& clusters, const Dataset& data) {
  const SparseMatrix centroids = clusters.centroids(data);
  std::vector<double> nearness(data.size());
  for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
    const std::vector<float> center = dense(centroids[cluster], data.column_count);
    const double of_center = centroids[cluster].squared_length();
    for (const std::uint32_t number : clusters.members[cluster]) {
      const SparseRow& row = data.rows[number];
      double squares = of_center;
      for (std::size_t i = 0; i < row.size(); ++i)
        squares += row.values[i] * (row.values[i] - 2.0 * center[row.columns[i]]);
      nearness[number] = 1 / (1 + std::sqrt(std::max(squares, 0.0)));
    }
  }
  return nearness;
}

void add_centroids(const Clusters& clusters, const Dataset& data, const TableEncoder& table,
                   std::vector<Cluster>& shown) {
  const SparseMatrix centroids = clusters.centroids(data);
  for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
    const std::vector<double> values =
        table.values_of(dense(centroids[cluster], data.column_count));
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (std::isnan(values[i])) continue;
      const TableColumn& column = table.schema().columns()[i];
      Coordinate& added = shown[cluster].centroid.emplace_back(Coordinate{column.name});
      if (column.kind == TableColumn::Kind::number) {
        added.mean = rounded(values[i]);
      } else {
        added.category = column.categories[static_cast<std::size_t>(values[i])];
      }
    }
  }
}

}  // namespace sang
