#include "classify/metrics.h"

#include <gtest/gtest.h>

namespace sang::test {
namespace {

Verdict said(const std::string& truth, const std::optional<std::string>& predicted,
             double probability = 1) {
  return {.true_labels = {truth}, .predicted = predicted, .probability = probability};
}

TEST(Metrics, MatchAWorkedConfusionMatrix) {
  const std::vector<std::string> names{"a", "b", "c"};
  const std::vector<std::vector<std::size_t>> confusion{{3, 1, 0}, {2, 2, 0}, {0, 1, 1}};
  std::vector<Verdict> verdicts;
  for (std::size_t truth = 0; truth < 3; ++truth) {
    for (std::size_t top = 0; top < 3; ++top)
      verdicts.insert(verdicts.end(), confusion[truth][top], said(names[truth], names[top]));
  }
  const Evaluation result = summarize(verdicts);
  EXPECT_EQ(result.confusion, confusion);
  EXPECT_EQ(result.documents, 10U);
  EXPECT_DOUBLE_EQ(result.accuracy, 0.6);
  EXPECT_DOUBLE_EQ(result.micro_f1, 0.6);
  EXPECT_DOUBLE_EQ(result.macro_f1, (2.0 / 3 + 0.5 + 2.0 / 3) / 3);
  EXPECT_DOUBLE_EQ(result.labels[0].precision, 0.6);
  EXPECT_DOUBLE_EQ(result.labels[0].recall, 0.75);
  EXPECT_DOUBLE_EQ(result.labels[0].f1, 2.0 / 3);
  EXPECT_EQ(result.labels[2].support, 2U);
  // By chance, (4 * 5 + 4 * 4 + 2 * 1) of 100 would agree.
  EXPECT_NEAR(result.kappa, (0.6 - 0.38) / (1 - 0.38), 1e-12);
  EXPECT_NEAR(result.accuracy_low, 0.3127, 1e-4);
  EXPECT_NEAR(result.accuracy_high, 0.8318, 1e-4);
}

TEST(Metrics, NoAnswerCostsRecallButNotPrecision) {
  const Evaluation result = summarize({said("a", "a"), said("a", std::nullopt, 0)});
  EXPECT_EQ(result.unclassified, 1U);
  EXPECT_DOUBLE_EQ(result.accuracy, 0.5);
  EXPECT_DOUBLE_EQ(result.labels[0].precision, 1);
  EXPECT_DOUBLE_EQ(result.labels[0].recall, 0.5);
  EXPECT_DOUBLE_EQ(result.micro_f1, 2.0 / 3);
}

TEST(Metrics, NothingOverNothingIsZero) {
  EXPECT_EQ(summarize({}).macro_f1, 0);
  EXPECT_EQ(summarize({said("a", "a")}).kappa, 0);
  const Evaluation result = summarize({said("a", "b")});
  ASSERT_EQ(result.labels.size(), 2U);
  EXPECT_EQ(result.labels[0].precision, 0);
  EXPECT_EQ(result.labels[1].recall, 0);
}

TEST(Metrics, CurvesFollowTheProbabilities) {
  const Evaluation result =
      summarize({said("a", "a", 0.5), said("a", "a", 0.9), said("a", "b", 0.9), said("a", "a", 1)});
  EXPECT_NEAR(result.calibration_error, (0.5 + 2 * 0.4 + 0) / 4, 1e-12);
  ASSERT_EQ(result.reliability.size(), 3U);
  EXPECT_EQ(result.reliability[1].documents, 2U);
  // No threshold parts the two at 0.9.
  ASSERT_EQ(result.coverage.size(), 3U);
  EXPECT_DOUBLE_EQ(result.coverage[1].min_probability, 0.9);
  EXPECT_DOUBLE_EQ(result.coverage[1].coverage, 0.75);
  EXPECT_DOUBLE_EQ(result.coverage[1].accuracy, 2.0 / 3);
}

TEST(Metrics, F1IsOverAssignedLabelsAndAccuracyOverTheTopOne) {
  using Labels = std::vector<std::string>;
  const Evaluation result = summarize({
      {.true_labels = {"a", "b"}, .predicted = "b", .assigned = Labels{"b"}},
      {.true_labels = {"a"}, .predicted = "a", .assigned = Labels{"a", "c"}},
      {.true_labels = {"b"}, .predicted = "d", .assigned = Labels{}},
  });
  EXPECT_DOUBLE_EQ(result.accuracy, 2.0 / 3);
  EXPECT_DOUBLE_EQ(result.micro_f1, 4.0 / 7);
  EXPECT_DOUBLE_EQ(result.macro_f1, (2.0 / 3 + 2.0 / 3 + 0) / 3);
  EXPECT_EQ(result.labels[0].support, 2U);
}

}  // namespace
}  // namespace sang::test
