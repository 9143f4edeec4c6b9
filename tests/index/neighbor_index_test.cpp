#include "index/neighbors/neighbor_index.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <set>

#include "tests/fixtures/datasets.h"
#include "tests/fixtures/targets.h"

namespace sang::test {
namespace {

constexpr Metric::Kind kMinkowski = Metric::Kind::minkowski;
constexpr std::size_t kColumns = 70;

double dot(const Dense& a, const Dense& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += static_cast<double>(a[i]) * b[i];
  return sum;
}

double measure(const Dense& a, const Dense& b, const Metric& metric) {
  if (metric.kind == Metric::Kind::cosine) {
    const double product = dot(a, b);
    return product == 0 ? 0
                        : std::min(1.0, product / (std::sqrt(dot(a, a)) * std::sqrt(dot(b, b))));
  }
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i]) sum += std::pow(std::abs(static_cast<double>(a[i]) - b[i]), metric.power);
  }
  return std::pow(sum, 1 / metric.power);
}

std::vector<Neighbor> full_scan(const std::vector<Dense>& rows, const Dense& vector,
                                const NeighborQuery& query, bool unit) {
  const bool by_cosine = query.metric.kind == Metric::Kind::cosine;
  std::vector<Neighbor> all;
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    if (query.allows && !query.allows(row)) continue;
    if (unit && (dot(rows[row], rows[row]) == 0 || dot(vector, vector) == 0)) continue;
    const double value = measure(vector, rows[row], query.metric);
    if (!by_cosine || value > 0) all.push_back({row, value});
  }
  std::ranges::stable_sort(all, {},
                           [&](const Neighbor& n) { return by_cosine ? -n.value : n.value; });
  all.resize(std::min(all.size(), query.k));
  return all;
}

// Column frequencies fall off as those of words do, from every row to hardly any. Whole values tie
// often, and exactly.
Dense random_row(std::mt19937& random, bool unit) {
  Dense row(kColumns);
  if (random() % 15 == 0) return row;
  for (std::size_t column = 0; column < kColumns; ++column) {
    if (random() % (2 + column * column / 12) != 0) continue;
    row[column] = unit ? std::exp(static_cast<float>(random() % 700) / 100) : 1 + random() % 3;
  }
  if (const double length = std::sqrt(dot(row, row)); unit && length > 0) {
    for (float& value : row) value /= length;
  }
  return row;
}

void expect_full_scan(const std::vector<Dense>& rows, const Dense& vector,
                      const NeighborQuery& query, bool unit, const std::vector<Neighbor>& found) {
  const std::vector<Neighbor> expected = full_scan(rows, vector, query, unit);
  ASSERT_EQ(found.size(), expected.size());
  const bool sums_are_exact = !unit && query.metric.power == std::floor(query.metric.power);
  std::set<std::uint32_t> seen;
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [row, value] = found[i];
    ASSERT_NEAR(value, expected[i].value, 1e-9);
    ASSERT_TRUE(seen.insert(row).second);
    if (row == expected[i].row) continue;
    // Only rounding may order two rows otherwise, and never two copies of one.
    ASSERT_FALSE(sums_are_exact) << "rank " << i;
    for (std::uint32_t lower = 0; lower < row; ++lower) {
      if (rows[lower] != rows[row] || (query.allows && !query.allows(lower))) continue;
      ASSERT_TRUE(seen.contains(lower));
    }
    ASSERT_TRUE(!query.allows || query.allows(row));
    ASSERT_NEAR(value, measure(vector, rows[row], query.metric), 1e-9);
  }
}

class Neighbors : public OnEachTarget {
 protected:
  static void compare_with_full_scan(const Metric& metric, bool unit) {
    std::mt19937 random(1);
    for (const std::size_t size : {1, 2, 63, 64, 65, 257, 700}) {
      std::vector<Dense> rows;
      while (rows.size() < size) {
        const bool copies = !rows.empty() && random() % 6 == 0;
        rows.push_back(copies ? Dense(rows[random() % rows.size()]) : random_row(random, unit));
      }
      // A long row, so that chance never makes these all of unit length.
      if (!unit) rows[0][0] = 3;
      ArchiveReader archive = reader_of(saved(NeighborIndex(sparse(rows), {})));
      const NeighborIndex index(archive);
      for (std::size_t round = 0; round < 16; ++round) {
        SCOPED_TRACE(testing::Message() << size << " rows, round " << round);
        const Dense vector = random() % 2 == 0 ? rows[random() % size] : random_row(random, unit);
        const SparseMatrix holder = sparse({vector});
        NeighborQuery query{holder[0], std::array<std::size_t, 4>{1, 3, 10, size + 5}[round % 4],
                            metric};
        if (round % 3 == 2) query.allows = [=](std::uint32_t row) { return row % round == 1; };
        ASSERT_NO_FATAL_FAILURE(expect_full_scan(rows, vector, query, unit, index.nearest(query)));
      }
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Targets, Neighbors, Neighbors::targets(), Neighbors::name);

TEST_P(Neighbors, CosineEqualsAFullScan) {
  for (const bool unit : {false, true}) compare_with_full_scan({}, unit);
}

TEST_P(Neighbors, EuclideanEqualsAFullScan) {
  for (const bool unit : {false, true}) compare_with_full_scan({kMinkowski, 2}, unit);
}

TEST_P(Neighbors, MinkowskiEqualsAFullScan) {
  for (const double power : {1.0, 2.5, 3.0}) {
    for (const bool unit : {false, true}) compare_with_full_scan({kMinkowski, power}, unit);
  }
}

TEST_P(Neighbors, LongQueriesDoNotOverflowTheBounds) {
  std::mt19937 random(2);
  std::vector<Dense> rows(40, Dense(5000));
  for (Dense& row : rows) std::ranges::generate(row, [&] { return random() % 4; });
  const NeighborIndex index(sparse(rows), {});
  const NeighborQuery query{index.rows()[7], 5};
  expect_full_scan(rows, rows[7], query, false, index.nearest(query));
}

TEST(NeighborIndex, NoRowsOrNoPlacesGiveNoNeighbours) {
  const SparseMatrix one = sparse({{1}});
  EXPECT_TRUE(NeighborIndex(sparse({}), {}).nearest({}).empty());
  EXPECT_TRUE(NeighborIndex(one, {}).nearest({one[0], 0}).empty());
}

}  // namespace
}  // namespace sang::test
