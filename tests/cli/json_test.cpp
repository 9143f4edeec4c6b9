#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using nlohmann::json;

class Json : public CommandLine {
 protected:
  void SetUp() override {
    write_pages();
    index();
  }

  // One line of output for each element.
  json lines(Strings arguments, const Launch& launch = {}) {
    arguments.emplace_back("--json");
    const Outcome outcome = run(arguments, launch);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    json all = json::array();
    for (const std::string& line : split(outcome.out)) all.push_back(json::parse(line));
    return all;
  }

  static void expect_members(const json& found, const char* expected) {
    const json members = json::parse(expected);
    for (const auto& member : members.items()) {
      EXPECT_EQ(found.at(member.key()), member.value()) << member.key();
    }
  }
};

TEST_F(Json, IndexCountsWhatItDid) {
  write("pages/farm/d.html", "oats");
  expect_members(lines({"index", "pages"})[0],
                 R"({"added": 1, "updated": 0, "unchanged": 6, "missing": 0, "skipped": 0})");
}

TEST_F(Json, TrainDescribesTheModel) {
  const json report =
      lines({"train", "--learner", "knn", "--set", "k=3", "--no-tune", "--max-features", "4"})[0];
  expect_members(report, R"({"learner": "knn", "documents": 6, "features": 4})");
  EXPECT_TRUE(report.at("seconds").is_number());
}

TEST_F(Json, ClassifyGivesARowForEveryDocumentEvenAnEmptyOne) {
  write("new/a.html", page("Rice", "harvest"));
  write("new/empty", "");
  const json rows = lines({"classify", "./new", "--top", "2"});
  ASSERT_EQ(rows.size(), 2U);
  expect_members(rows[0], R"({"id": "./new/a.html", "label": "farm"})");
  EXPECT_EQ(rows[0].at("labels").at(0).at("probability"), rows[0].at("probability"));
  EXPECT_EQ(rows[0].at("labels").at(1).at("label"), "sport");
  expect_members(rows[1], R"({"id": "./new/empty", "label": null, "labels": []})");
}

TEST_F(Json, SimilarGivesAScoreOrADistance) {
  const json by_cosine = lines({"similar", "--id", "pages/farm/a.html", "-k", "1"});
  ASSERT_EQ(by_cosine.size(), 1U);
  expect_members(
      by_cosine[0],
      R"({"query": "pages/farm/a.html", "id": "pages/farm/b.html", "title": "Corn harvest", "label": "farm"})");
  const json by_distance = lines({"similar", "pages/farm/a.html", "--metric", "euclidean"})[0];
  EXPECT_FALSE(by_distance.contains("score"));
  const double distance = by_distance.at("distance");
  EXPECT_NEAR(by_cosine[0].at("score").get<double>(), 1 - distance * distance / 2, 1e-5);
}

TEST_F(Json, TheTextbookOptionsReachTheVectors) {
  write("few/1", "news rice rice");
  write("few/2", "news corn");
  lines({"index", "few", "--db", "few.db"});
  const json match =
      lines({"similar", "few/1", "--db", "few.db", "--metric", "euclidean", "--min-df", "5%",
             "--max-df", "60%", "--max-features", "300", "--weighting", "tfidf", "--idf", "plain",
             "--no-pairs", "--no-normalize"})[0];
  EXPECT_NEAR(match.at("distance").get<double>(), 1.549924, 1e-5);  // √5 × ln 2.
}

TEST_F(Json, EvalGivesScoresAndConfusionByTrueLabel) {
  write("held/farm/1", "rice");
  write("held/farm/2", "goal");
  write("held/sport/1", "match");
  write("held/sport/2", "cup");
  const json result = lines({"eval", "--test", "held"})[0];
  expect_members(result, R"({"accuracy": 0.75, "micro_f1": 0.75,
      "confusion": {"farm": {"farm": 1, "sport": 1}, "sport": {"farm": 0, "sport": 2}}})");
  expect_members(result.at("labels").at(0),
                 R"({"label": "farm", "precision": 1, "recall": 0.5, "support": 2})");
  EXPECT_NEAR(result.at("labels").at(1).at("f1").get<double>(), 0.8, 1e-5);
  EXPECT_NEAR(result.at("macro_f1").get<double>(), (2.0 / 3 + 0.8) / 2, 1e-5);
}

TEST_F(Json, TextNeedsNoDatabase) {
  write("a.html", page("Hoà", "thể thao"));
  expect_members(lines({"text", "a.html", "--db", "none.db"})[0],
                 R"({"id": "a.html", "title": "Hoà", "text": "Hoà\nthể thao", "encoding": "UTF-8",
          "language": "vi", "terms": ["hòa", "thao", "thể thao"]})");
  EXPECT_FALSE(fs::exists(at("none.db")));
}

TEST_F(Json, StopwordsComeFromAFileOrAreNone) {
  write("list", "rice\n");
  expect_members(lines({"text", "--text", "of, rice", "--stopwords", "list"})[0],
                 R"({"terms": ["of"]})");
  expect_members(lines({"text", "--text", "of, rice", "--stopwords", "none"})[0],
                 R"({"terms": ["of", "rice"]})");
}

TEST_F(Json, InfoCountsDocumentsAndLabels) {
  const json info = lines({"info"})[0];
  expect_members(info, R"({"documents": 6, "labeled": 6, "labels": {"farm": 3, "sport": 3}})");
  EXPECT_GT(info.at("features"), 0);
}

TEST_F(Json, ADashReadsStandardInput) {
  const Launch piped{.input = "pages/sport/c.html"};
  expect_members(lines({"classify", "-"}, piped)[0], R"({"label": "sport"})");
  expect_members(lines({"index", "-", "--label", "x"}, piped)[0], R"({"added": 1})");
  expect_members(lines({"index", "-", "--label", "x"}, piped)[0], R"({"added": 0})");
}

TEST_F(Json, OddBytesStillGiveValidJson) {
  write("odd/\"a\\\n\xFF", "a long line of rice with one \x01 and a \"quote\"");
  expect_members(lines({"text", "odd"})[0], R"({"id": "odd/\"a\\\n\ufffd"})");
}

TEST_F(Json, BracketsAndCommasInAnArgumentAreNotAList) {
  write("[a,b]", "rice");
  expect_members(lines({"classify", "[a,b]"})[0], R"({"id": "[a,b]", "label": "farm"})");
  expect_members(lines({"text", "--text", "[a,b]"})[0], R"({"text": "[a,b]"})");
  expect_members(lines({"index", "[a,b]", "--label", "[c,d]"})[0], R"({"labels": {"[c,d]": 1}})");
  expect_members(lines({"remove", "[a,b]"})[0], R"({"removed": 1})");
}

}  // namespace
}  // namespace sang::test
