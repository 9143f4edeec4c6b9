#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <string>

#include "classify/learner.h"
#include "index/data/features.h"
#include "tests/fixtures/datasets.h"
#include "tests/fixtures/errors.h"

namespace sang::test {
namespace {

using testing::UnorderedElementsAre;
using Weights = std::map<std::string, double>;

// rice is in 4 documents, corn in 2, and oats and rye in 1.
const std::vector<std::string> kDocuments{"rice rice rice corn corn oats", "rice corn", "rice rye",
                                          "rice"};

Weights first_vector(const VectorSettings& settings,
                     const std::vector<std::string>& documents = kDocuments) {
  const Corpus corpus = corpus_of(documents);
  const Features features = Features::fit(corpus.counts, settings, {});
  const SparseMatrix vectors = features.transform(corpus.counts, {});
  const SparseRow row = vectors[std::ranges::find(corpus.documents, 0U) - corpus.documents.begin()];
  Weights weights;
  for (std::size_t i = 0; i < row.size(); ++i) {
    weights[corpus.counts.terms->spelling(features.columns[row.columns[i]])] = row.values[i];
  }
  return weights;
}

void expect_weights(Weighting weighting, Idf idf, bool normalize, const Weights& expected) {
  Weights found =
      first_vector({.weighting = weighting, .idf = idf, .pairs = false, .normalize = normalize});
  for (const auto& [term, weight] : expected) EXPECT_NEAR(found[term], weight, 1e-5) << term;
  EXPECT_EQ(found.size(), expected.size());
}

std::vector<std::string> vocabulary(VectorSettings settings,
                                    const std::vector<std::string>& documents = kDocuments) {
  settings.pairs = false;
  const Corpus corpus = corpus_of(documents);
  std::vector<std::string> kept;
  for (const std::uint32_t column : Features::fit(corpus.counts, settings, {}).columns) {
    kept.push_back(corpus.counts.terms->spelling(column));
  }
  return kept;
}

TEST(Weights, BinaryIsOneForEveryTerm) {
  expect_weights(Weighting::binary, Idf::smooth, false, {{"rice", 1}, {"corn", 1}, {"oats", 1}});
}

TEST(Weights, TfIsTheCount) {
  expect_weights(Weighting::tf, Idf::smooth, false, {{"rice", 3}, {"corn", 2}, {"oats", 1}});
}

TEST(Weights, PlainIdfIsTheLogOfDocumentsOverFrequency) {
  expect_weights(Weighting::tfidf, Idf::plain, false,
                 {{"rice", 0}, {"corn", 2 * std::log(2)}, {"oats", std::log(4)}});
}

TEST(Weights, SmoothIdfLeavesNoTermAtZero) {
  expect_weights(Weighting::tfidf, Idf::smooth, false,
                 {{"rice", 3}, {"corn", 2 * (std::log(5.0 / 3) + 1)}, {"oats", std::log(2.5) + 1}});
}

TEST(Weights, LogTfIdfDampensTheCount) {
  expect_weights(Weighting::logtfidf, Idf::smooth, false,
                 {{"rice", 1 + std::log(3)},
                  {"corn", (1 + std::log(2)) * (std::log(5.0 / 3) + 1)},
                  {"oats", std::log(2.5) + 1}});
}

TEST(Weights, NormalisingGivesUnitLength) {
  const double length = std::sqrt(9 + 4 + 1);
  expect_weights(Weighting::tf, Idf::smooth, true,
                 {{"rice", 3 / length}, {"corn", 2 / length}, {"oats", 1 / length}});
}

TEST(Weights, NormalisingLeavesAZeroVectorAlone) {
  EXPECT_EQ(first_vector({.idf = Idf::plain}, {"rice", "rice corn"})["rice"], 0);
}

TEST(Weights, TitlesWeighMoreThanHeadingsAndHeadingsMoreThanTheBody) {
  for (const VectorSettings& settings : {VectorSettings(), classifier_vectors()}) {
    Weights weights = first_vector(settings, {"<title>rice</title><h2>corn</h2><p>oats</p>"});
    EXPECT_GT(weights["rice"], weights["corn"]);
    EXPECT_GT(weights["corn"], weights["oats"]);
    EXPECT_GT(weights["oats"], 0);
  }
}

TEST(Weights, PairsAreFeaturesByDefault) { EXPECT_TRUE(first_vector({}).contains("corn oats")); }

TEST(Thresholds, CountsAreInclusive) {
  EXPECT_THAT(vocabulary({.min_df = {2}}), UnorderedElementsAre("rice", "corn"));
  EXPECT_THAT(vocabulary({.max_df = {2}}), UnorderedElementsAre("corn", "oats", "rye"));
}

TEST(Thresholds, PercentagesAreOfTheDocuments) {
  EXPECT_THAT(vocabulary({.min_df = {26, true}, .max_df = {99, true}}),
              UnorderedElementsAre("corn"));
  EXPECT_THAT(vocabulary({.min_df = {50, true}, .max_df = {50, true}}),
              UnorderedElementsAre("corn"));
}

TEST(Thresholds, RoundingDoesNotLoseATermOnTheEdge) {
  std::vector<std::string> documents(100, "rice");
  std::fill_n(documents.begin(), 7, "corn");
  EXPECT_THAT(vocabulary({.min_df = {7, true}, .max_df = {7, true}}, documents),
              UnorderedElementsAre("corn"));
}

TEST(Thresholds, MaxFeaturesKeepsTheCommonestThatPass) {
  EXPECT_THAT(vocabulary({.max_features = 2}), testing::ElementsAre("rice", "corn"));
  EXPECT_THAT(vocabulary({.max_df = {3}, .max_features = 1}), testing::ElementsAre("corn"));
}

TEST(Thresholds, LeavingNoTermIsAnErrorWithAWayOut) {
  EXPECT_TRUE(fails([] { return vocabulary({.min_df = {5}}); }, "--min-df"));
}

TEST(Thresholds, AreWrittenAsCountsOrPercentages) {
  EXPECT_FALSE(Threshold::parse("3").is_percent);
  EXPECT_TRUE(Threshold::parse("0.5%").is_percent);
  EXPECT_EQ(Threshold::parse("0.5%").value, 0.5);
  for (const char* text : {"", "%", "0.5", "1.0", "2.", "1e0", "-1", "101%", "nan", "3x"}) {
    EXPECT_TRUE(is_wrong_usage([&] { return Threshold::parse(text); }, "5%")) << text;
  }
}

}  // namespace
}  // namespace sang::test
