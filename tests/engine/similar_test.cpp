#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

const VectorOptions kTextbook{.min_df = Threshold{5, true},
                              .max_df = Threshold{60, true},
                              .max_features = 300,
                              .weighting = Weighting::tfidf,
                              .idf = Idf::plain,
                              .pairs = false,
                              .normalize = false};

class Similar : public Workspace {
 protected:
  Strings neighbors(const Input& query, const SimilarOptions& options = {}) {
    Strings found;
    for (const Match& match : similar(query, options)) found.push_back(match.id);
    return found;
  }
};

// "news" is in all five pages, over 60%, and goes. With a = ln(5/2), b = ln(5/3) and c = ln 5:
//
//       rice  corn  goal  match  oats    squared distance from 1
//   1    2a    a
//   2    a           b                   2a² + b²  = 1.94012
//   3                2b    a             6a² + 4b² = 6.08130
//   4          a     b     a             5a² + b²  = 4.45889
//   5                             c      5a² + c²  = 6.78823
TEST_F(Similar, TheTextbookRecipeGivesTheDistancesWorkedOnPaper) {
  write("pages/1", "<html><script>corn()</script><p>News: the <b>rice</b>, the RICE and the corn");
  write("pages/2", "<html><p>News: rice<p>goal<!-- goal -->");
  write("pages/3", "<html><p>News: goal, goal, match");
  write("pages/4", "<html><ul><li>news<li>corn<li>match<li>goal</ul>");
  write("pages/5", "<html><style>p { rice: 0 }</style><p>News of oats");
  index();
  const SimilarOptions options{.metric = Metric::parse("euclidean"), .vectors = kTextbook};
  ASSERT_THAT(neighbors(input("pages/1"), options),
              ElementsAre("pages/2", "pages/4", "pages/3", "pages/5"));
  const std::vector<Match> found = similar(input("pages/1"), options);
  EXPECT_NEAR(found[0].value, 1.39288, 1e-5);
  EXPECT_NEAR(found[1].value, 2.11161, 1e-5);
  EXPECT_NEAR(found[2].value, 2.46603, 1e-5);
  EXPECT_NEAR(found[3].value, 2.60542, 1e-5);
}

TEST_F(Similar, AStoredDocumentIsNotItsOwnNeighbourButItsCopyIs) {
  write_pages();
  write("pages/copy.html", read("pages/farm/a.html"));
  index();
  for (const auto& found :
       {similar(input("pages/farm/a.html")), similar({}, {.ids = {"pages/farm/a.html"}})}) {
    ASSERT_EQ(found.size(), 6U);
    EXPECT_EQ(found[0].id, "pages/copy.html");
    EXPECT_EQ(found[0].title, "Rice harvest");
    EXPECT_NEAR(found[0].value, 1, 1e-6);
  }
}

TEST_F(Similar, ItWorksWithNoLabelsAndNamesTheSharedTerms) {
  write_pages();
  index("pages", {.unlabeled = true});
  const std::vector<Match> found = similar({.texts = {"barn, zebra"}});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].label, std::nullopt);
  EXPECT_THAT(found[0].terms, ElementsAre("barn"));
}

TEST_F(Similar, FiltersApplyBeforeTheNearestAreChosen) {
  write_pages();
  index();
  const Input query{.texts = {"rice, today"}};
  const auto sport =
      UnorderedElementsAre("pages/sport/a.html", "pages/sport/b.html", "pages/sport/c.html");
  EXPECT_THAT(neighbors(query, {.k = 3, .labels = {"sport"}}), sport);
  EXPECT_THAT(neighbors(query, {.k = 3, .within = {"pages/sport/"}}), sport);
  EXPECT_THAT(neighbors(query, {.k = 3, .exclude = {at("pages/farm")}}), sport);
}

TEST_F(Similar, MinScoreCutsTheList) {
  write_pages();
  index();
  EXPECT_THAT(neighbors({.texts = {read("pages/farm/b.html")}}, {.min_score = 0.9}),
              ElementsAre("pages/farm/b.html"));
}

TEST_F(Similar, ByDefaultEuclideanRanksAsCosineDoes) {
  write_pages();
  index();
  const Input query{.texts = {"rice harvest today"}};
  EXPECT_EQ(neighbors(query, {.metric = Metric::parse("euclidean")}), neighbors(query));
}

TEST_F(Similar, AnUnknownIdOrLabelIsNamed) {
  write_pages();
  index();
  EXPECT_TRUE(
      fails([&] { return similar({}, {.ids = {"pages/far"}}); }, "pages/far", Error::Kind::absent));
  EXPECT_TRUE(fails([&] { return similar({}, {.all = true, .labels = {"art"}}); }, "art",
                    Error::Kind::absent));
}

}  // namespace
}  // namespace sang::test
