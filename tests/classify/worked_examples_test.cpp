#include <gtest/gtest.h>

#include <cmath>

#include "classify/classifier.h"
#include "tests/fixtures/datasets.h"

namespace sang::test {
namespace {

Dense scores(const TrainOptions& options, const Dataset& data, const Dense& row) {
  Dense result(data.label_names.size());
  Recipe(options).fit(data, {})->score(sparse({row})[0], result);
  return result;
}

// The columns are Chinese, Beijing, Shanghai, Macao, Tokyo and Japan. With add-one smoothing,
// P(Chinese) is 6/14 under the first label and 2/9 under the second; Tokyo and Japan are each 1/14
// and 2/9.
Dense china_or_not(const std::string& priors) {
  const Dataset data =
      dataset({{2, 1, 0, 0, 0, 0}, {2, 0, 1, 0, 0, 0}, {1, 0, 0, 1, 0, 0}, {1, 0, 0, 0, 1, 1}},
              {0, 0, 0, 1});
  return scores({"nb", {{"alpha", "1"}, {"priors", priors}}}, data, {3, 0, 0, 0, 1, 1});
}

TEST(NaiveBayes, ScoresAreLogJointProbabilities) {
  const Dense found = china_or_not("data");
  EXPECT_NEAR(found[0], std::log(0.75 * std::pow(6.0 / 14, 3) / 14 / 14), 1e-4);
  EXPECT_NEAR(found[1], std::log(0.25 * std::pow(2.0 / 9, 5)), 1e-4);
}

TEST(NaiveBayes, UniformPriorsLeaveOnlyTheLikelihoods) {
  const Dense found = china_or_not("uniform");
  EXPECT_NEAR(found[0] - found[1], std::log(std::pow(6.0 / 14, 3) / 14 / 14 / std::pow(2.0 / 9, 5)),
              1e-4);
}

// In either order both rows are mistakes once, and then never: w = rate × ((2, 0) − (0, 1)), and
// the two steps of the bias cancel.
TEST(Perceptron, ThePlainRuleAddsEachMistakeTimesTheRate) {
  const Dataset data = dataset({{2, 0}, {0, 1}}, {0, 1});
  const TrainOptions plain{"perceptron", {{"averaged", "false"}, {"rate", "0.5"}}};
  EXPECT_NEAR(scores(plain, data, {1, 0})[0], 1, 1e-4);
  EXPECT_NEAR(scores(plain, data, {0, 1})[0], -0.5, 1e-4);
  EXPECT_NEAR(scores(plain, data, {3, 2})[1], -2, 1e-4);
}

// By symmetry w = (a, −a) with no bias, and a² + 2c(1 − a)² is least at a = 2c / (1 + 2c).
TEST(Svm, ReachesTheOptimumOfASymmetricProblem) {
  const Dataset data = dataset({{1, 0}, {0, 1}}, {0, 1});
  EXPECT_NEAR(scores({"svm", {{"c", "1"}}}, data, {1, 0})[0], 2.0 / 3, 0.01);
  EXPECT_NEAR(scores({"svm", {{"c", "0.25"}}}, data, {1, 0})[0], 1.0 / 3, 0.01);
}

// The query points the way of the first row, and lies beside the second.
TEST(Knn, TheMetricDecidesWhoIsNearest) {
  const Dataset data = dataset({{9, 9}, {1, 0}}, {0, 1});
  const Dense by_angle = scores({"knn", {{"k", "1"}, {"metric", "cosine"}}}, data, {1, 1});
  const Dense by_distance = scores({"knn", {{"k", "1"}, {"metric", "euclidean"}}}, data, {1, 1});
  EXPECT_GT(by_angle[0], by_angle[1]);
  EXPECT_LT(by_distance[0], by_distance[1]);
}

}  // namespace
}  // namespace sang::test
