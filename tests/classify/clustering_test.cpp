#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <numeric>

#include "classify/clustering/agreement.h"
#include "classify/clustering/dbscan.h"
#include "classify/clustering/hac.h"
#include "classify/clustering/kmeans.h"
#include "classify/clustering/profiles.h"
#include "tests/fixtures/datasets.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using Groups = std::vector<std::vector<std::uint32_t>>;

Dataset unlabeled(const std::vector<Dense>& rows) {
  return dataset(rows, std::vector<std::uint32_t>(rows.size()));
}

std::vector<Dense> at_angles(const std::vector<double>& degrees) {
  std::vector<Dense> rows;
  for (const double each : degrees) {
    const double angle = each * std::numbers::pi / 180;
    rows.push_back({static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))});
  }
  return rows;
}

// Rows of 30 words, half of them their topic's own.
Dataset plain_topics(std::size_t count, unsigned topics) {
  constexpr std::size_t kWords = 20;
  std::mt19937 random(1);
  std::vector<Dense> rows(count, Dense(kWords * (topics + 1)));
  std::vector<std::uint32_t> labels;
  for (Dense& row : rows) {
    const std::uint32_t topic = labels.emplace_back(labels.size() % topics);
    for (int i = 0; i < 30; ++i) ++row[kWords * (i % 2 == 0 ? topic : topics) + random() % kWords];
  }
  return dataset(rows, labels);
}

std::vector<Dense> dense(const SparseMatrix& matrix) {
  std::vector<Dense> rows(matrix.size(), Dense(matrix.column_count));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t i = 0; i < matrix[row].size(); ++i)
      rows[row][matrix[row].columns[i]] = matrix[row].values[i];
  }
  return rows;
}

TEST(KMeans, EuclideanEndsAtTheTextbookCentroids) {
  const Dataset data = unlabeled({{1, 1}, {2, 1}, {4, 3}, {5, 4}});
  const Clusters clusters = kmeans(data, {.k = 2, .spherical = false}, {});
  EXPECT_THAT(dense(clusters.centroids(data)), ElementsAre(Dense{1.5, 1}, Dense{4.5, 3.5}));
}

TEST(KMeans, EuclideanTellsLargeValuesApart) {
  const Dataset data = unlabeled({{1e6F}, {1e6F + 1}, {1e6F + 8}, {1e6F + 9}});
  EXPECT_EQ(kmeans(data, {.k = 2, .spherical = false}, {}).members, (Groups{{0, 1}, {2, 3}}));
}

TEST(KMeans, SphericalGoesByDirectionAndLeavesOutZeroRows) {
  const Dataset data = unlabeled({{2, 1}, {1, 2}, {40, 30}, {30, 40}, {0, 0}});
  EXPECT_THAT(kmeans(data, {.k = 2}, {}).of_row, ElementsAre(0, 1, 0, 1, kNoCluster));
  EXPECT_THAT(kmeans(data, {.k = 2, .spherical = false}, {}).of_row, ElementsAre(0, 0, 1, 1, 0));
}

TEST(KMeans, NeverSplitsCopiesToMakeUpTheNumber) {
  const Dataset data = unlabeled({{1, 3}, {3, 1}, {1, 3}, {3, 1}, {1, 3}});
  EXPECT_EQ(kmeans(data, {.k = 4}, {}).members, (Groups{{0, 2, 4}, {1, 3}}));
}

TEST(KMeans, LeavesEveryRowWithItsNearestCentroid) {
  std::mt19937 random(1);
  std::vector<Dense> rows(600, Dense(6));
  for (Dense& row : rows) std::ranges::generate(row, [&] { return random() % 20; });
  const Dataset data = unlabeled(rows);
  // More clusters than one block holds.
  const Clusters clusters = kmeans(data, {.k = 21, .spherical = false}, {.threads = 3});
  ASSERT_EQ(clusters.size(), 21U);
  const std::vector<Dense> centroids = dense(clusters.centroids(data));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto distance = [&](const Dense& centroid) {
      return std::inner_product(centroid.begin(), centroid.end(), rows[row].begin(), 0.0,
                                std::plus(), [](float a, float b) { return (a - b) * (a - b); });
    };
    EXPECT_EQ(std::ranges::min(centroids, {}, distance), centroids[clusters.of_row[row]]);
  }
  EXPECT_EQ(kmeans(data, {.k = 21, .spherical = false}, {.threads = 1}).of_row, clusters.of_row);
}

TEST(KMeans, ChoosesAsManyClustersAsThereArePlainTopics) {
  for (const unsigned count : {3U, 7U})
    EXPECT_EQ(choose_k(plain_topics(400, count), true, {}), count);
}

TEST(Hac, SingleLinkageFollowsAChainThatTheOthersCut) {
  const Dataset data = unlabeled(at_angles({1, 11, 23, 34, 47, 61}));
  EXPECT_EQ(hac(data, 2, Linkage::single, {}).members, (Groups{{0, 1, 2, 3, 4}, {5}}));
  for (const Linkage linkage : {Linkage::ward, Linkage::average, Linkage::complete})
    EXPECT_EQ(hac(data, 3, linkage, {}).members, (Groups{{0, 1}, {2, 3}, {4, 5}}));
}

TEST(Hac, FindsPlainTopics) {
  const Dataset data = plain_topics(200, 4);
  std::vector<Cluster> shown(4);
  EXPECT_GT(compare_with_labels(data, hac(data, 4, Linkage::ward, {}), shown).value().purity, 0.95);
}

TEST(Dbscan, JoinsCoresKeepsBordersAndLeavesNoise) {
  // More copies than are listed for a row, with the rest of their cluster beyond them.
  std::vector<double> angles{1, 4, 7, 30, 60, 63, 66};
  angles.resize(47, 60);
  const NeighborIndex index(sparse(at_angles(angles)), {});
  const Context context;
  const Dbscan dbscan(index, 3, context);
  const Clusters clusters = dbscan.clusters(1 - at_angles({4})[0][0]);
  ASSERT_EQ(clusters.size(), 2U);
  EXPECT_EQ(clusters.members[0].size(), 43U);
  EXPECT_THAT(clusters.members[1], ElementsAre(0, 1, 2));
  EXPECT_EQ(clusters.of_row[3], kNoCluster);
  EXPECT_EQ(dbscan.clusters(0).members.at(0).size(), 41U);
}

TEST(Clusters, AreToldByWhatOthersLackAndCentredOnTheirMiddle) {
  const Dataset data = unlabeled({{9, 1, 0}, {9, 2, 0}, {9, 3, 0}, {9, 0, 2}, {9, 0, 2}});
  const Profiles profiles(data, Clusters({0, 0, 0, 1, 1}), 1);
  EXPECT_EQ(profiles.telling[0].at(0).column, 1U);
  EXPECT_EQ(profiles.telling[1].at(0).column, 2U);
  EXPECT_NEAR(profiles.centrality[1], 1, 1e-6);
  EXPECT_NEAR(profiles.centrality[0], 83 / std::sqrt(82.0 * 85), 1e-6);
}

TEST(Clusters, AgreeWithLabelsAsScikitLearnMeasuresIt) {
  const Dataset data =
      dataset(std::vector<Dense>(17, {1}), {0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 2, 0, 0, 2, 2, 2});
  std::vector<Cluster> shown(3);
  const auto agreement = compare_with_labels(
      data, Clusters({0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2}), shown);
  EXPECT_NEAR(agreement->purity, 12.0 / 17, 1e-9);
  EXPECT_NEAR(agreement->nmi, 0.3646, 1e-4);
  EXPECT_EQ(shown[1].with_label, 4U);
}

}  // namespace
}  // namespace sang::test
