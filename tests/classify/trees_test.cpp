#include <gmock/gmock.h>

#include <random>

#include "classify/classifier.h"
#include "classify/tables/discretize.h"
#include "classify/tables/measures.h"
#include "classify/trees/pruning.h"
#include "classify/trees/tree_model.h"
#include "tests/fixtures/textbook.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Set = std::map<std::string, std::string>;

std::unique_ptr<const Model> grow(const Dataset& data, const Set& settings, unsigned threads = 0) {
  return Recipe({.learner = "tree", .settings = settings}).fit(data, {.threads = threads});
}

DecisionTree tree_of(const std::string& csv, const Set& settings = {}) {
  const Dataset data = table_of(csv);
  return dynamic_cast<const trees::TreeModel&>(*grow(data, settings)).describe(data.label_names);
}

std::string text_of(const std::string& csv, const Set& settings = {}) {
  return format_tree(tree_of(csv, settings), TreeFormat::text);
}

std::string times(int count, const std::string& lines) {
  return count == 0 ? "" : lines + times(count - 1, lines);
}

// The label is whether x is above zero, except in a tenth of the rows. The rest is noise with
// blanks.
std::string noisy(int rows) {
  std::mt19937 random(1);
  std::string csv = "x,y,z,color,label\n";
  const auto noise = [&] { return random() % 9 == 0 ? "?" : std::to_string(random() % 100); };
  while (rows-- > 0) {
    const int x = static_cast<int>(random() % 10) - 4;
    for (const std::string& cell :
         {std::to_string(x), noise(), noise(), "c" + std::to_string(random() % 5)})
      csv += cell + ",";
    csv += (x > 0) != (random() % 10 == 0) ? "high\n" : "low\n";
  }
  return csv;
}

TEST(PlayTennis, HasTheTextbooksGains) {
  const std::vector<Measures> measures = measure_columns(table_of(kPlayTennis), {});
  for (std::size_t i = 0; const double gain : {0.247, 0.029, 0.152, 0.048})
    EXPECT_NEAR(measures[i++].gain, gain, 5e-4);
  EXPECT_NEAR(measures[0].gain_ratio, 0.156, 5e-4);
  EXPECT_NEAR(measures[0].chi_square, 3.547, 5e-4);
}

TEST(PlayTennis, GrowsTheTextbooksTree) {
  for (const char* algorithm : {"id3", "c45"}) {
    EXPECT_EQ(text_of(kPlayTennis, {{"algorithm", algorithm}}), R"(outlook = sunny
|   humidity = high: no (3)
|   humidity = normal: yes (2)
outlook = overcast: yes (4)
outlook = rain
|   wind = weak: yes (3)
|   wind = strong: no (2)
)");
  }
}

TEST(PlayTennis, GainPrefersAColumnOfManyValuesAndGainRatioDoesNot) {
  const Strings couples = split("couple a b a b e c c d d f f g g h", ' ');
  std::string csv;
  for (std::size_t i = 0; const std::string& line : split(kPlayTennis))
    csv += couples[i++] + "," + line + "\n";
  const std::vector<Measures> measures = measure_columns(table_of(csv), {});
  EXPECT_THAT(best_columns(measures, &Measures::gain, 1), ElementsAre(0));
  EXPECT_THAT(best_columns(measures, &Measures::gain_ratio, 1), ElementsAre(1));
  EXPECT_THAT(text_of(csv, {{"algorithm", "id3"}}), StartsWith("couple"));
  EXPECT_THAT(text_of(csv), StartsWith("outlook"));
}

TEST(Sunburn, Id3SplitsOnHairAndThenOnLotion) {
  EXPECT_EQ(text_of(kSunburn, {{"algorithm", "id3"}}), R"(hair = blond
|   lotion = no: burned (2)
|   lotion = yes: none (2)
hair = brown: none (3)
hair = red: burned (1)
)");
}

TEST(Sunburn, C45SplitsOnLotionAlone) {
  EXPECT_EQ(text_of(kSunburn), "lotion = no: burned (5, 2 wrong)\nlotion = yes: none (3)\n");
}

TEST(Trees, C45CutsAtAValueOfTheTableAndCartHalfway) {
  const std::string csv = "x,label\n" + times(5, "-3,a\n0,a\n0.6,a\n1.4,b\n7,b\n");
  EXPECT_EQ(text_of(csv), "x <= 0.6: a (15)\nx > 0.6: b (10)\n");
  EXPECT_EQ(text_of(csv, {{"algorithm", "cart"}}), "x <= 1: a (15)\nx > 1: b (10)\n");
}

TEST(Trees, ARowWithNoValueIsSharedAmongTheBranches) {
  const std::string csv = "x,label\n" + times(4, "p,a\np,a\np,a\nq,b\n") + "?,a\n";
  EXPECT_EQ(text_of(csv), "x = p: a (12.75)\nx = q: b (4.25, 0.25 wrong)\n");
  Dense scores(2);
  grow(table_of(csv), {})->score(sparse({{NAN}})[0], scores);
  const double doubt = 0.75 / 13.75 + 0.25 / 5.25;
  EXPECT_NEAR(std::exp(scores[0]), (1 - doubt) * 13 / 17 + doubt / 2, 1e-5);
}

TEST(Trees, CartPutsCategoriesInTwoGroups) {
  const std::string csv = "x,label\n" + times(10, "p,a\nq,b\nr,a\ns,b\nt,c\n");
  const DecisionTree tree = tree_of(csv, {{"algorithm", "cart"}});
  EXPECT_EQ(tree.nodes.size(), 5U);
  EXPECT_THAT(format_tree(tree, TreeFormat::text), HasSubstr("x in {q, s}: b (20)"));
}

TEST(Trees, ChaidMergesAnyAlikeCategoriesButOnlyNeighboringNumbers) {
  const Set chaid{{"algorithm", "chaid"}};
  EXPECT_EQ(text_of("x,label\n" + times(10, "p,a\nq,b\nr,a\ns,c\n"), chaid),
            "x in {p, r}: a (20)\nx = q: b (10)\nx = s: c (10)\n");
  EXPECT_EQ(text_of("x,label\n" + times(10, "1,a\n2,b\n3,b\n4,a\n"), chaid),
            "x <= 1.5: a (10)\n1.5 < x <= 3.5: b (20)\nx > 3.5: a (10)\n");
  EXPECT_EQ(text_of(kPlayTennis, chaid), "yes (14, 5 wrong)\n");
}

TEST(Trees, PruningLeavesTheSignalAndRemovesTheNoise) {
  for (const char* algorithm : {"c45", "cart"}) {
    EXPECT_GT(tree_of(noisy(2000), {{"algorithm", algorithm}, {"prune", "false"}}).nodes.size(),
              3U);
    const DecisionTree pruned = tree_of(noisy(2000), {{"algorithm", algorithm}});
    EXPECT_EQ(pruned.nodes.size(), 3U) << algorithm;
    EXPECT_EQ(pruned.nodes[1].condition->column, "x");
  }
}

TEST(Trees, ExpectsTheErrorsThatQuinlanWorksOut) {
  const trees::Pessimist pessimist(0.25);
  EXPECT_NEAR(pessimist.errors(6, 0) / 6, 0.206, 5e-4);
  EXPECT_NEAR(pessimist.errors(1, 0), 0.750, 5e-4);
  EXPECT_NEAR(pessimist.errors(16, 1) / 16, 0.157, 3e-3);
}

TEST(Trees, ALargeTableGivesTheSameTreeOnAnyNumberOfThreads) {
  const Dataset data = table_of(noisy(60'000));
  for (const char* algorithm : trees::kAlgorithmNames) {
    const Set settings{{"algorithm", algorithm}, {"depth", "6"}};
    EXPECT_TRUE(saved(*grow(data, settings, 1)) == saved(*grow(data, settings, 3))) << algorithm;
  }
}

TEST(Trees, NeverSpellATermThatOneDocumentHas) {
  const Corpus corpus = corpus_of({"rice", "rice secret", "rice", "goal", "goal"},
                                  {"farm", "spy", "farm", "sport", "sport"});
  const std::string bytes =
      saved(Classifier::train(corpus.counts, Recipe({"tree", {{"algorithm", "id3"}}}), {}));
  EXPECT_THAT(bytes, testing::AnyOf(HasSubstr("rice"), HasSubstr("goal")));
  EXPECT_THAT(bytes, Not(HasSubstr("secret")));
}

TEST(Discretizer, CutsWhereTheLabelChangesAndNowhereInNoise) {
  const Discretizer bins = Discretizer::by_labels(table_of(noisy(2000)), {});
  EXPECT_THAT(bins.cuts(0), ElementsAre(0.5));
  EXPECT_EQ(bins.bin_count(1), 1U);
  EXPECT_EQ(bins.bin(1, NAN), Discretizer::kMissing);
}

TEST(Discretizer, CutsIntoEqualCountsAndKeepsEqualValuesTogether) {
  const Dataset data = table_of("x,y,label\n1,0,a\n2,0,a\n3,0,a\n4,0,a\n5,1,a\n6,2,a\n");
  const Discretizer bins = Discretizer::by_frequency(data, 3, {});
  EXPECT_THAT(bins.cuts(0), ElementsAre(2.5, 4.5));
  EXPECT_THAT(bins.cuts(1), ElementsAre(0.5, 1.5));
}

}  // namespace
}  // namespace sang::test
