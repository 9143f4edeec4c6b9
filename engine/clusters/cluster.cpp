#include <fmt/format.h>

#include "classify/clustering/dbscan.h"
#include "classify/clustering/hac.h"
#include "classify/clustering/kmeans.h"
#include "engine/clusters/describe.h"
#include "engine/clusters/last_clustering.h"
#include "engine/queries/snapshots.h"
#include "sang/sang.h"

namespace sang {
namespace {

using Method = ClusterOptions::Method;

// k-means keeps a value for each cluster and shared term: 4 GB for this many and a million.
constexpr std::size_t kMostMeans = 1000;
constexpr std::size_t kUsualMinPoints = 5;

void check_options(const ClusterOptions& options) {
  if (options.method == Method::dbscan && options.k)
    throw Error::usage("DBSCAN finds the number of clusters itself. Give --eps in place of -k.");
  if (options.method != Method::dbscan && (options.eps || options.min_points))
    throw Error::usage("--eps and --min-points go with --method dbscan.");
  if (options.method != Method::hac && options.linkage)
    throw Error::usage("--linkage goes with --method hac.");
  if (options.k == 0U) throw Error::usage("-k takes a number from 1.");
  if (options.method == Method::kmeans && options.k > kMostMeans) {
    throw Error::usage(fmt::format(
        "k-means finds {} clusters at most. For more, use --method hac or dbscan.", kMostMeans));
  }
  if (options.eps && !(*options.eps >= 0 && *options.eps <= 1))
    throw Error::usage("--eps takes a distance from 0 to 1.");
  if (options.min_points.value_or(kUsualMinPoints) < 2)
    throw Error::usage("--min-points takes a number from 2.");
}

// With only the labels that are truth.
Dataset vectors_of(const SearchIndex& index) {
  const SparseMatrix& rows = index.neighbors.rows();
  Dataset data{.label_names = index.label_names, .column_count = rows.column_count};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    data.rows.push_back(rows[row]);
    std::vector<std::uint32_t>& labels = data.labels.emplace_back();
    if (index.is_from_cluster[row] == 0)
      labels.assign(index.labels[row].begin(), index.labels[row].end());
  }
  return data;
}

Clusters by_density(const NeighborIndex& neighbors, const ClusterOptions& options,
                    const Context& context) {
  const Dbscan dbscan(neighbors, options.min_points.value_or(kUsualMinPoints), context);
  const double eps = options.eps ? *options.eps : dbscan.usual_eps();
  if (!options.eps)
    context.note(fmt::format("chose --eps {}. A larger one gives larger clusters.", eps));
  Clusters clusters = dbscan.clusters(eps);
  if (clusters.size() == 0)
    context.note("found no cluster. Try a larger --eps or a smaller --min-points.");
  return clusters;
}

Clusters by_count(const Dataset& data, bool spherical, const ClusterOptions& options,
                  const Context& context) {
  if (options.method == Method::hac && data.size() > kMostRowsForHac) {
    throw Error::usage(
        fmt::format("HAC compares every pair, and takes {} documents at most; there are {}. Use "
                    "--method kmeans or dbscan.",
                    kMostRowsForHac, data.size()));
  }
  if (options.k > data.size()) {
    throw Error::usage(
        fmt::format("there are only {} documents to cluster. Give a smaller -k.", data.size()));
  }
  const std::size_t k = options.k ? *options.k : choose_k(data, spherical, context);
  if (!options.k) {
    context.note(
        fmt::format("chose {} clusters, beyond which more add little. -k sets another number.", k));
  }
  Clusters clusters = options.method == Method::hac
                          ? hac(data, k, options.linkage.value_or(Linkage::ward), context)
                          : kmeans(data, {.k = k, .spherical = spherical}, context);
  if (clusters.size() < k) {
    context.note(fmt::format("found only {} of {} clusters, as too few documents differ.",
                             clusters.size(), k));
  }
  return clusters;
}

}  // namespace

Clustering Database::cluster(const ClusterOptions& options, const Context& context) const {
  check_options(options);
  const DatabaseFolder folder = DatabaseFolder::existing(folder_);
  const auto held = snapshots_->search(options.vectors, context);
  const SearchIndex& index = *held;
  const Dataset data = vectors_of(index);
  if (data.size() < 2) {
    throw Error(folder.path().string() +
                " has fewer than two documents to cluster. Add some with `sang index FOLDER`.");
  }
  const bool is_table = index.vectorizer.table() != nullptr;
  if (is_table && options.method != Method::kmeans)
    throw Error::usage(
        "HAC and DBSCAN measure by cosine, which suits text. For a table, leave out --method.");
  const Clusters clusters = options.method == Method::dbscan
                                ? by_density(index.neighbors, options, context)
                                : by_count(data, !is_table, options, context);
  Clustering result = describe(clusters, data, index, options);
  context.throw_if_cancelled();
  LastClustering{index.ids, clusters.of_row, clusters.size()}.save(folder, context);
  return result;
}

}  // namespace sang
