#include <gmock/gmock.h>

#include <random>
#include <set>

#include "classify/classifier.h"
#include "classify/validation/folds.h"
#include "classify/validation/held_out.h"
#include "tests/fixtures/datasets.h"
#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

using testing::UnorderedElementsAre;

Prediction predict(const Classifier& classifier, const std::string& text) {
  Analyzer analyzer(kNoStopwords);
  return classifier.predict(analyzer.analyze(read_document(text)), {});
}

TrainReport report_of(const Dataset& counts, const TrainOptions& options = {}) {
  TrainReport report;
  static_cast<void>(Classifier::train(counts, Recipe(options), {}, &report));
  return report;
}

// No name comes twice, and only its ending tells its label.
Dataset names() {
  std::mt19937 random(1);
  Strings texts;
  Strings labels;
  for (int i = 0; i < 300; ++i) {
    std::string& name = texts.emplace_back();
    for (int letter = 0; letter < 6; ++letter) name += static_cast<char>('a' + random() % 26);
    name += i % 2 == 0 ? "itis" : "ella";
    labels.emplace_back(i % 2 == 0 ? "disease" : "cheese");
  }
  return corpus_of(texts, labels).counts;
}

TEST(Tuning, TakesUpCharacterGramsForNames) {
  TrainReport report;
  const Classifier trained = Classifier::train(names(), Recipe({}), {}, &report);
  EXPECT_EQ(report.picked.at("character n-grams"), "yes");
  ArchiveReader archive = reader_of(saved(trained));
  const Classifier loaded = Classifier::load(archive);
  EXPECT_EQ(predict(loaded, "Mozzarella").label, "cheese");
  EXPECT_EQ(predict(loaded, "Arthritis").label, "disease");
}

TEST(Tuning, FoldsNarrowedToTheFeaturesGiveTheSameScores) {
  const Dataset counts = topics(600, {.wrong_labels = 0.2}, 1).counts;
  Recipe recipe({});
  recipe.vectors.singles_up_to = 100;
  const Validation whole(counts, 1'000'000);
  const Validation narrowed = whole.narrowed(recipe);
  recipe.vectors.places = {8, 3, 3, 1};
  recipe.vectors.pair_weight = 0.5;
  const HeldOut expected = whole.run(recipe, {});
  ASSERT_EQ(expected.size(), counts.size());
  EXPECT_EQ(narrowed.run(recipe, {}).scores, expected.scores);
}

TEST(Tuning, WeighsTheTitleMoreWhereOnlyItTells) {
  std::mt19937 random(1);
  Strings pages;
  Strings labels;
  for (unsigned i = 0; i < 400; ++i) {
    labels.push_back(std::to_string(i % 4));
    pages.push_back("<title>own" + labels.back() + "x" + std::to_string(random() % 10) +
                    "</title><p>" + topic_text(random() % 4, random) +
                    topic_text(random() % 4, random) + "</p>");
  }
  EXPECT_THAT(report_of(corpus_of(pages, labels).counts).picked.at("fields"),
              testing::AnyOf("title 8, opening 3", "title 16, opening 6"));
}

TEST(Tuning, LeavesWhatTheUserGave) {
  const TrainOptions given{.settings = {{"c", "3"}},
                           .character_grams = false,
                           .vectors = {.weighting = Weighting::tf, .pairs = true}};
  EXPECT_THAT(report_of(names(), given).picked, UnorderedElementsAre(testing::Key("bayes")));
  EXPECT_TRUE(report_of(names(), {.tune = false}).picked.empty());
}

TEST(Training, OneOrTwoDocumentsOfALabelDoNotMakeItSure) {
  std::string own_words;
  for (int i = 0; i < 40; ++i) own_words += "own2x" + std::to_string(i) + " ";
  for (const std::size_t documents : {4, 8}) {
    const Classifier classifier =
        Classifier::train(topics(documents, {}, 1).counts, Recipe({}), {});
    const Prediction prediction = predict(classifier, own_words);
    EXPECT_EQ(prediction.label, "t2");
    EXPECT_LT(prediction.probability, 0.99);
  }
}

TEST(Training, ARareLabelIsStillGiven) {
  std::mt19937 random(1);
  Strings texts;
  Strings labels;
  for (int i = 0; i < 64; ++i) {
    texts.push_back(topic_text(i < 4 ? 1 : 0, random));
    labels.emplace_back(i < 4 ? "rare" : "common");
  }
  const Classifier classifier = Classifier::train(corpus_of(texts, labels).counts, Recipe({}), {});
  int found = 0;
  for (int i = 0; i < 100; ++i)
    found += predict(classifier, topic_text(1, random)).label == "rare" ? 1 : 0;
  EXPECT_GE(found, 70);
}

TEST(Training, OneStrayWordIsNotProof) {
  const Classifier classifier = Classifier::train(topics(100, {}, 1).counts, Recipe({}), {});
  for (int i = 0; i < 40; ++i)
    EXPECT_LT(predict(classifier, "common" + std::to_string(i)).probability, 0.9);
}

TEST(Training, ALabelThatNoRowHasIsLeftOut) {
  Dataset counts = topics(40, {}, 1).counts;
  counts.label_names.emplace_back("unused");
  EXPECT_EQ(Classifier::train(counts, Recipe({}), {}).labels().size(), 4U);
}

TEST(Familiarity, ANewTopicIsUnfamiliarAndKnownOnesSeldomAre) {
  const Classifier classifier = Classifier::train(topics(600, {}, 1).counts, Recipe({}), {});
  std::mt19937 random(2);
  int false_alarms = 0;
  int caught = 0;
  for (int i = 0; i < 200; ++i) {
    false_alarms += predict(classifier, topic_text(i % 4, random)).unfamiliar ? 1 : 0;
    caught += predict(classifier, topic_text(9, random)).unfamiliar ? 1 : 0;
  }
  EXPECT_LE(false_alarms, 20);
  EXPECT_GE(caught, 190);
  EXPECT_TRUE(predict(classifier, "own1x1 de la mer et du ciel bleu sans un nuage").unfamiliar);
}

TEST(SeveralLabels, AllThatApplyAreAssigned) {
  std::mt19937 random(1);
  Strings texts;
  for (unsigned i = 0; i < 300; ++i)
    texts.push_back(topic_text(i % 4, random) + topic_text((i + i % 3 / 2) % 4, random));
  Corpus corpus = corpus_of(texts);
  corpus.counts.label_names = {"t0", "t1", "t2", "t3"};
  for (std::size_t row = 0; row < texts.size(); ++row) {
    const unsigned i = corpus.documents[row];
    const std::set<std::uint32_t> labels{i % 4, (i + i % 3 / 2) % 4};
    corpus.counts.labels[row].assign(labels.begin(), labels.end());
  }
  const Classifier classifier = Classifier::train(corpus.counts, Recipe({}), {});
  EXPECT_THAT(predict(classifier, topic_text(1, random) + topic_text(2, random)).assigned.value(),
              UnorderedElementsAre("t1", "t2"));
  EXPECT_THAT(predict(classifier, topic_text(3, random) + topic_text(3, random)).assigned.value(),
              UnorderedElementsAre("t3"));
}

// 200 labels by 130,000 features are more than a full table may hold.
TEST(ManyLabels, APrunedModelScoresAsTheFullOneWouldOnWhatItKept) {
  constexpr std::uint32_t kLabels = 200;
  std::vector<Dense> rows(kLabels, Dense(kLabels));
  std::vector<std::uint32_t> labels;
  for (std::uint32_t i = 0; i < kLabels; ++i) rows[labels.emplace_back(i)][i] = 1;
  Dataset data = dataset(rows, labels);
  const Recipe recipe({"centroid"});
  const auto full = recipe.fit(data, {});
  data.column_count = 130'000;
  const std::string bytes = saved(*recipe.fit(data, {}));
  EXPECT_LT(bytes.size(), 2'000'000U);
  ArchiveReader archive = reader_of(bytes);
  const auto pruned = recipe.learner->load(archive);
  for (const SparseRow& row : data.rows) {
    Dense expected(kLabels);
    Dense found(kLabels);
    full->score(row, expected);
    pruned->score(row, found);
    ASSERT_EQ(found, expected);
  }
}

TEST(Folds, KeepCopiesTogetherAndLabelsEven) {
  const Dataset counts =
      corpus_of({"a", "a", "b", "c", "x", "y", "z", "w"}, {"1", "1", "1", "1", "2", "2", "2", "2"})
          .counts;
  const auto groups = copy_groups(counts);
  const auto folds = assign_folds(counts, groups, 2);
  EXPECT_EQ(std::set(groups.begin(), groups.end()).size(), 7U);
  std::array<int, 2> in_first{};
  for (std::size_t row = 0; row < counts.size(); ++row) {
    EXPECT_EQ(folds[row], folds[groups[row]]);
    in_first[counts.labels[row][0]] += folds[row] == 0 ? 1 : 0;
  }
  EXPECT_THAT(in_first, testing::Each(2));
}

}  // namespace
}  // namespace sang::test
