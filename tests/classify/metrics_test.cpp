#include "classify/metrics.h"

#include <gtest/gtest.h>

namespace sang::test {
namespace {

TEST(Metrics, MatchAWorkedConfusionMatrix) {
  const std::vector<std::string> names{"a", "b", "c"};
  const std::vector<std::vector<std::size_t>> confusion{{3, 1, 0}, {2, 2, 0}, {0, 1, 1}};
  Scorecard card;
  for (std::size_t truth = 0; truth < 3; ++truth) {
    for (std::size_t said = 0; said < 3; ++said) {
      for (std::size_t i = 0; i < confusion[truth][said]; ++i) card.add(names[truth], names[said]);
    }
  }
  const Evaluation result = card.evaluation();
  EXPECT_EQ(result.confusion, confusion);
  EXPECT_EQ(result.documents, 10U);
  EXPECT_DOUBLE_EQ(result.accuracy, 0.6);
  EXPECT_DOUBLE_EQ(result.micro_f1, 0.6);
  EXPECT_DOUBLE_EQ(result.macro_f1, (2.0 / 3 + 0.5 + 2.0 / 3) / 3);
  EXPECT_DOUBLE_EQ(result.labels[0].precision, 0.6);
  EXPECT_DOUBLE_EQ(result.labels[0].recall, 0.75);
  EXPECT_DOUBLE_EQ(result.labels[0].f1, 2.0 / 3);
  EXPECT_EQ(result.labels[2].support, 2U);
}

TEST(Metrics, NoAnswerCostsRecallButNotPrecision) {
  Scorecard card;
  card.add("a", "a");
  card.add("a", std::nullopt);
  const Evaluation result = card.evaluation();
  EXPECT_EQ(result.unclassified, 1U);
  EXPECT_DOUBLE_EQ(result.accuracy, 0.5);
  EXPECT_DOUBLE_EQ(result.labels[0].precision, 1);
  EXPECT_DOUBLE_EQ(result.labels[0].recall, 0.5);
  EXPECT_DOUBLE_EQ(result.micro_f1, 2.0 / 3);
}

TEST(Metrics, NothingOverNothingIsZero) {
  EXPECT_EQ(Scorecard().evaluation().macro_f1, 0);
  Scorecard card;
  card.add("a", "b");
  const Evaluation result = card.evaluation();
  ASSERT_EQ(result.labels.size(), 2U);
  EXPECT_EQ(result.labels[0].precision, 0);
  EXPECT_EQ(result.labels[1].recall, 0);
}

}  // namespace
}  // namespace sang::test
