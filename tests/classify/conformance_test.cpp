#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <string>

#include "classify/classifier.h"
#include "tests/fixtures/datasets.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

// Each label has four columns of its own, of which a row has three, and all share ten of noise.
Dataset separable(std::uint32_t label_count, std::size_t rows_per_label, unsigned seed) {
  constexpr std::size_t kNoise = 10;
  std::mt19937 random(seed);
  std::vector<Dense> rows;
  std::vector<std::uint32_t> labels;
  for (std::size_t i = 0; i < label_count * rows_per_label; ++i) {
    Dense& row = rows.emplace_back(kNoise + 4 * label_count);
    const std::size_t own = kNoise + 4 * labels.emplace_back(i % label_count);
    std::fill_n(row.begin() + own, 4, 0.55F);
    row[own + random() % 4] = 0;
    row[random() % kNoise] = 0.3F;
  }
  return dataset(rows, labels);
}

Dense scores_of(const Model& model, const SparseRow& row, std::size_t labels) {
  Dense scores(labels, NAN);
  model.score(row, scores);
  return scores;
}

class EveryLearner : public testing::TestWithParam<std::string> {
 protected:
  static Recipe recipe() { return Recipe({.learner = GetParam()}); }

  static Prediction predict(const std::string& text, const ClassifyOptions& options = {}) {
    const Corpus corpus =
        corpus_of({"rice corn", "rice oats", "corn oats", "goal match", "goal team"},
                  {"farm", "farm", "farm", "sport", "sport"});
    ArchiveReader archive = reader_of(saved(Classifier::train(corpus.counts, recipe(), {})));
    Analyzer analyzer(kNoStopwords);
    return Classifier::load(archive).predict(analyzer.analyze(read_document(text)), options);
  }
};

Strings learner_names() {
  Strings names;
  for (const Learner& learner : registry()) names.push_back(learner.info.name);
  return names;
}
INSTANTIATE_TEST_SUITE_P(Registry, EveryLearner, testing::ValuesIn(learner_names()),
                         [](const auto& learner) { return learner.param; });

TEST_P(EveryLearner, LearnsSeparableData) {
  for (const std::uint32_t labels : {2, 7, 40}) {
    // A tree must have seen each label without each of its columns, and more than once.
    const auto model = recipe().fit(separable(labels, GetParam() == "tree" ? 80 : 25, 1), {});
    const Dataset test = separable(labels, 5, 2);
    for (std::size_t row = 0; row < test.size(); ++row) {
      const Dense scores = scores_of(*model, test.rows[row], labels);
      ASSERT_EQ(std::ranges::max_element(scores) - scores.begin(), test.labels[row][0])
          << labels << " labels";
    }
  }
}

TEST_P(EveryLearner, ScoresAlikeAfterSavingAndLoading) {
  for (const std::uint32_t labels : {2, 7, 40}) {
    const Dataset data = separable(labels, 5, 1);
    const auto model = recipe().fit(data, {});
    ArchiveReader archive = reader_of(saved(*model));
    const auto loaded = recipe().learner->load(archive);
    for (const SparseRow& row : data.rows) {
      ASSERT_EQ(scores_of(*loaded, row, labels), scores_of(*model, row, labels));
    }
  }
}

TEST_P(EveryLearner, GivesTheSameModelOnAnyNumberOfThreads) {
  for (const std::uint32_t labels : {2, 7, 40}) {
    const Dataset data = separable(labels, 60, 1);
    const std::string serial = saved(*recipe().fit(data, {.threads = 1}));
    for (const unsigned threads : {2, 5}) {
      EXPECT_TRUE(saved(*recipe().fit(data, {.threads = threads})) == serial)
          << labels << " labels";
    }
  }
}

TEST_P(EveryLearner, ScoresStayFiniteOnEmptyAndContradictoryRows) {
  const Dataset data = dataset({{0, 0}, {1, 0}, {1, 0}, {0, 0}}, {0, 0, 1, 2});
  const auto model = recipe().fit(data, {});
  for (const SparseRow& row : data.rows) {
    for (const float score : scores_of(*model, row, 3)) EXPECT_TRUE(std::isfinite(score));
  }
}

TEST_P(EveryLearner, RefusesASettingThatItLacks) {
  EXPECT_TRUE(is_wrong_usage([] { return Recipe({GetParam(), {{"colour", "1"}}}); }, "colour"));
}

TEST_P(EveryLearner, RefusesABadValueForEachSetting) {
  for (const LearnerInfo::Setting& setting : recipe().learner->info.settings) {
    for (const char* value : {"", "-1", "nan", "1e999", "1x", "banana"}) {
      EXPECT_TRUE(is_wrong_usage([&] { return Recipe({GetParam(), {{setting.name, value}}}); },
                                 setting.name))
          << value;
    }
  }
}

TEST_P(EveryLearner, RanksLabelsByProbabilitiesThatSumToOne) {
  const Prediction prediction = predict("goal");
  EXPECT_EQ(prediction.label, "sport");
  ASSERT_EQ(prediction.labels.size(), 2U);
  EXPECT_EQ(prediction.labels[0].probability, prediction.probability);
  EXPECT_GT(prediction.probability, 0.5);
  EXPECT_NEAR(prediction.probability + prediction.labels[1].probability, 1, 1e-9);
  EXPECT_EQ(predict("goal", {.top = 1}).labels.size(), 1U);
}

TEST_P(EveryLearner, GivesNoLabelWhenNoTermIsKnown) {
  for (const char* text : {"", "zebra crossing"}) {
    EXPECT_EQ(predict(text).label, std::nullopt);
    EXPECT_TRUE(predict(text).labels.empty());
  }
}

TEST_P(EveryLearner, GivesNoLabelWhenLessSureThanAsked) {
  EXPECT_EQ(predict("goal rice", {.min_probability = 1}).label, std::nullopt);
}

TEST_P(EveryLearner, ExplainsByTheWordsThatBelongToEachLabel) {
  const Explanation found = predict("goal match oats", {.explain = 5}).explanation.value();
  ASSERT_FALSE(found.in_favor.empty());
  EXPECT_TRUE(found.in_favor[0].term.starts_with("goal") || found.in_favor[0].term == "match");
  if (GetParam() == "tree") return;  // It tests one word, and no other has a say.
  ASSERT_EQ(found.against.size(), 1U);
  EXPECT_EQ(found.against[0].term, "oats");
}

// A fifth of the labels are swapped, so no answer can be more than about 80% sure.
TEST_P(EveryLearner, IsAsSureAsItIsRight) {
  const Dataset test = topics(600, {0.2}, 0).counts;
  constexpr unsigned kModels = 3;  // One tree may be much luckier than those that calibrated it.
  double excess = 0;
  for (unsigned seed = 1; seed <= kModels; ++seed) {
    const Classifier classifier = Classifier::train(topics(600, {0.2}, seed).counts, recipe(), {});
    for (std::size_t row = 0; row < test.size(); ++row) {
      const Prediction prediction = classifier.predict(test, row, {});
      excess +=
          prediction.probability - (prediction.label == test.label_names[test.labels[row][0]]);
    }
  }
  EXPECT_NEAR(excess / test.size() / kModels, 0, 0.06);
}

TEST_P(EveryLearner, TunesToTheSameModelOnAnyNumberOfThreads) {
  const Dataset counts = topics(200, {0.2}, 1).counts;
  EXPECT_TRUE(saved(Classifier::train(counts, recipe(), {.threads = 1})) ==
              saved(Classifier::train(counts, recipe(), {.threads = 2})));
}

TEST_P(EveryLearner, OffersValidationItsDefaultAmongTheChoices) {
  for (const auto& setting : recipe().learner->info.settings) {
    EXPECT_TRUE(setting.choices.empty() ||
                std::ranges::count(setting.choices, setting.default_value) == 1);
  }
}

TEST(Learners, AutoIsTheDefault) { EXPECT_EQ(find_learner("").info.name, "auto"); }

TEST(Learners, AnUnknownNameListsTheKnownOnes) {
  EXPECT_TRUE(is_wrong_usage([] { return find_learner("oracle"); }, "perceptron"));
}

}  // namespace
}  // namespace sang::test
