#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sang/options.h"

namespace sang {

/// How HAC measures the distance between two clusters.
enum class Linkage { ward, average, complete, single };

struct ClusterOptions {
  enum class Method { kmeans, hac, dbscan };

  Method method = Method::kmeans;
  /// How many clusters, for k-means and HAC. If it is unset, one is chosen and told in a note.
  std::optional<std::size_t> k;
  /// For HAC. Unset is Ward's.
  std::optional<Linkage> linkage;
  /// For DBSCAN, the greatest distance (1 - cosine) between neighbours. Unset is chosen, as `k` is.
  std::optional<double> eps;
  /// For DBSCAN, how many documents, with itself, lie near one in a cluster's core. Unset is 5.
  std::optional<std::size_t> min_points;

  /// How many terms and central documents describe each cluster.
  std::size_t terms = 8;
  std::size_t central = 3;
  VectorOptions vectors;
};

struct ClusteredDocument {
  std::string id;
  std::string title;
  /// Its `Cluster::number`. Unset for a document with no terms, and for DBSCAN's noise.
  std::optional<std::size_t> cluster;
  double score = 0;  ///< The cosine with its cluster's centroid. In a table, 1 / (1 + distance).
};

/// Where a cluster lies in one column of a table.
struct Coordinate {
  std::string column;
  std::optional<double> mean;  ///< Of a number.
  std::string category;        ///< Or else the commonest.
};

struct Cluster {
  std::size_t number = 0;  ///< From 1, by falling size.
  std::size_t size = 0;
  std::vector<std::string> terms;          ///< What sets it apart, most telling first.
  std::vector<ClusteredDocument> central;  ///< Nearest to the centroid first.

  /// Here and in `LabelAgreement`, labels that were given to a whole cluster do not count.
  std::size_t labeled = 0;
  std::optional<std::string> label;           ///< The commonest.
  std::size_t with_label = 0;                 ///< How many have that one.
  std::map<std::string, std::size_t> labels;  ///< How many have each.

  std::vector<Coordinate> centroid;  ///< Empty for text.
};

/// How well clusters match the labels, over the documents that have both.
struct LabelAgreement {
  std::size_t documents = 0;
  double purity = 0;  ///< The share that have their cluster's commonest label.
  double nmi = 0;     ///< Mutual information, over the mean of the two entropies.
};

struct Clustering {
  std::vector<Cluster> clusters;
  std::vector<ClusteredDocument> documents;  ///< All that are in use, by id.
  std::optional<LabelAgreement> agreement;   ///< Unset with fewer than two labels.
};

}  // namespace sang
