#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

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
Dataset china() {
  return dataset({{2, 1, 0, 0, 0, 0}, {2, 0, 1, 0, 0, 0}, {1, 0, 0, 1, 0, 0}, {1, 0, 0, 0, 1, 1}},
                 {0, 0, 0, 1});
}

Dense china_or_not(const std::string& priors) {
  return scores({"nb", {{"alpha", "1"}, {"priors", priors}}}, china(), {3, 0, 0, 0, 1, 1});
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

// Outside the first label there are 3 words, and Chinese, Tokyo and Japan each have 2/9. Outside
// the second there are 8, and they have 6/14, 1/14 and 1/14.
TEST(ComplementBayes, ALabelScoresByHowBadlyTheOthersFit) {
  const Dense found = scores({"cnb", {{"alpha", "1"}}}, china(), {3, 0, 0, 0, 1, 1});
  EXPECT_NEAR(found[0] - found[1], std::log(std::pow(6.0 / 14, 3) / 14 / 14 / std::pow(2.0 / 9, 5)),
              1e-3);
}

// The first label's three rows give the terms 4/5, 2/5, 2/5, 2/5, 1/5 and 1/5; the second's one row
// gives 2/3 to those that it has, and 1/3 to the rest.
TEST(BernoulliBayes, AbsentTermsCountAndRepeatsDoNot) {
  const Dense found = scores({"bnb", {{"alpha", "1"}}}, china(), {3, 0, 0, 0, 1, 1});
  EXPECT_NEAR(found[0], std::log(0.75 * 0.8 * std::pow(0.6, 3) * 0.2 * 0.2), 1e-3);
  EXPECT_NEAR(found[1], std::log(0.25 * std::pow(2.0 / 3, 6)), 1e-3);
}

TEST(Centroid, AScoreIsTheCosineWithTheMean) {
  const Dataset data = dataset({{6, 0}, {0, 8}, {0, 1}}, {0, 0, 1});
  EXPECT_NEAR(scores({"centroid", {{"repel", "0"}}}, data, {1, 0})[0], 0.6, 1e-4);
  EXPECT_NEAR(scores({"centroid", {{"repel", "1"}}}, data, {1, 0})[0], std::sqrt(0.5), 1e-4);
}

// By symmetry w = (a, −a), and a² + 2c ln(1 + e^−a) is least where a = c / (1 + e^a).
TEST(Logistic, ReachesTheOptimumOfASymmetricProblem) {
  const Dataset data = dataset({{1, 0}, {0, 1}}, {0, 1});
  const double cost = 1 + std::numbers::e;
  EXPECT_NEAR(scores({"logistic", {{"c", std::to_string(cost)}}}, data, {1, 0})[0], 1, 0.02);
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
