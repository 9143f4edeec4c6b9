#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/fixtures/process.h"
#include "tests/fixtures/textbook.h"

namespace sang::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

class Tables : public CommandLine {
 protected:
  std::vector<json> lines(Strings arguments) {
    arguments.emplace_back("--json");
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    std::vector<json> found;
    for (const std::string& line : split(outcome.out)) found.push_back(json::parse(line));
    return found;
  }

  void load(std::string_view table, const std::string& name = "table.csv") {
    write(name, table);
    lines({"index", name});
  }

  // The class is in `size`, whose range is a millionth of that of `noise`.
  void load_sizes() {
    std::string table = "noise,size,shop,kind\n";
    for (int i = 0; i < 120; ++i) {
      table += std::to_string(i * 7919 % 1009 * 1000) + "," +
               std::to_string(i % 2 - 3 + i / 1000.0) + (i % 3 == 0 ? ",a," : ",b,") +
               (i % 2 == 0 ? "small\n" : "large\n");
    }
    load(table);
  }
};

TEST_F(Tables, UnrelatedTablesAreNotLearnedAsOne) {
  load_sizes();
  write("other.csv", "a,b,kind\n1,2,x\n3,4,y\n5,6,x\n");
  const Outcome outcome = run({"index", "other.csv"});
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("other columns than the table table.csv"));
  EXPECT_EQ(lines({"train"}).at(0).at("documents"), 120);
}

TEST_F(Tables, PricesAreNumbersAndTheCaseOfACategoryIsForgiven) {
  std::string table = "price,shop,kind\n";
  for (int i = 0; i < 40; ++i) {
    table += i % 8 == 0 ? "unknown" : "$" + std::to_string(i) + ".50";
    table += i % 2 == 0 ? ",north," : ",south,";
    table += i < 20 ? "cheap\n" : i % 2 == 0 ? "dear\n" : "odd\n";
  }
  load(table);
  lines({"train", "--learner", "nb"});
  write("new.csv", "price,shop\n3,north\n$35,North\n35,SOUTH\n?,?\n");
  json labels;
  for (const json& found : lines({"classify", "new.csv"})) labels.push_back(found.at("label"));
  EXPECT_EQ(labels, json({"cheap", "dear", "odd", nullptr}));
}

TEST_F(Tables, RanksColumnsByTheTextbooksGains) {
  load(kPlayTennis);
  EXPECT_THAT(
      split(run({"info", "--rank", "gain"}).out),
      ElementsAre("name\ttype\tscore", "outlook\tcategory\t0.247", "humidity\tcategory\t0.152",
                  "wind\tcategory\t0.048", "temperature\tcategory\t0.029"));
}

TEST_F(Tables, InfoSummarizesEachColumn) {
  load("x,c,y\n0,a,p\n2,b,p\n4,a,q\n?,a,q\n");
  EXPECT_EQ(lines({"info"}).at(0).at("columns"), json::parse(R"([
    {"name":"x","type":"number","missing":1,"distinct":3,
     "minimum":0,"maximum":4,"mean":2,"deviation":2},
    {"name":"c","type":"category","missing":0,"distinct":2,"categories":{"a":3,"b":1}},
    {"name":"y","type":"class"}])"));
}

TEST_F(Tables, LearnersSeeASmallColumnBesideALargeOne) {
  load_sizes();
  for (const char* learner : {"auto", "svm", "logistic", "perceptron", "centroid", "knn"})
    EXPECT_GT(lines({"eval", "--learner", learner}).at(0).at("accuracy"), 0.95) << learner;
}

TEST_F(Tables, NewRowsAreMatchedByName) {
  load_sizes();
  write("new.csv", "shop,extra,Size,noise\nb,1,-2,5\nunseen,1,-3,5\n?,1,-3,5\n");
  const std::vector<json> found = lines({"classify", "new.csv"});
  ASSERT_EQ(found.size(), 3);
  EXPECT_EQ(found[0].at("label"), "large");
  EXPECT_EQ(found[1].at("label"), "small");
  EXPECT_EQ(found[1].at("labels"), found[2].at("labels"));

  lines({"export", "--model", "m.sang", "--include-documents"});
  EXPECT_EQ(lines({"classify", "new.csv", "--model", "m.sang"}), found);
}

TEST_F(Tables, AMissingColumnIsNamed) {
  load_sizes();
  write("new.csv", "shop,noise\nb,5\n");
  const Outcome outcome = run({"classify", "new.csv"});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no column \"size\""));
  EXPECT_THAT(run({"classify", "--text", "large"}).err, HasSubstr("no row of a table"));
}

TEST_F(Tables, TextAndNumbersDecideTogether) {
  std::string table = "text,price,label\n";
  for (int i = 0; i < 80; ++i) {
    const bool is_fresh = i % 2 == 0;
    const bool is_cheap = i % 4 < 2;
    table += std::string(is_fresh ? "fresh" : "rotten") + " fruit," +
             std::to_string((is_cheap ? 1 : 9) + i / 100.0) +
             (is_fresh && is_cheap ? ",buy\n" : ",leave\n");
  }
  load(table);
  write("new.csv", "price,text\n1,fresh\n9,fresh\n1,rotten\n");
  Strings labels;
  for (const json& row : lines({"classify", "new.csv"})) labels.push_back(row.at("label"));
  EXPECT_THAT(labels, ElementsAre("buy", "leave", "leave"));
}

TEST_F(Tables, SelectKeepsTheBestColumnsAndIsRemembered) {
  load_sizes();
  EXPECT_EQ(lines({"train", "--learner", "svm", "--select", "1"}).at(0).at("features"), 1);
  write("more.csv", "noise,size,shop,kind\n1,-3,a,small\n9,-3,b,small\n");
  lines({"index", "more.csv"});
  const std::vector<json> found = lines({"classify", "more.csv"});
  EXPECT_EQ(found.at(0).at("label"), "small");
  EXPECT_EQ(found.at(0).at("labels"), found.at(1).at("labels"));
}

TEST_F(Tables, DeclaredClassesMayDifferOnlyInCase) {
  load("@relation r\n@attribute x real\n@attribute c {hid,hId}\n@data\n1,hid\n2,hId\n", "v.arff");
  EXPECT_EQ(lines({"info"}).at(0).at("labels"), json({{"hid", 1}, {"hId", 1}}));
}

TEST_F(Tables, TheOrderOfRowsChangesNothing) {
  load(kPlayTennis);
  Strings rows = split(kPlayTennis);
  std::reverse(rows.begin() + 1, rows.end());
  std::string reversed;
  for (const std::string& row : rows) reversed += row + "\n";
  write("reversed.csv", reversed);
  lines({"index", "reversed.csv", "--db", "other.db"});
  EXPECT_EQ(lines({"classify", "table.csv", "--db", "other.db", "--threads", "1"}),
            lines({"classify", "table.csv"}));
}

TEST_F(Tables, SimilarAndExportScaleEachColumn) {
  load("id,x,c,y\np,0,a,u\nq,30,a,u\nr,100,b,v\ns,0,b,v\n");
  const auto near = lines({"similar", "--id", "p", "--metric", "euclidean"});
  ASSERT_EQ(near.size(), 3);
  EXPECT_NEAR(near[0].at("distance"), 0.3, 1e-6);
  EXPECT_NEAR(near[1].at("distance"), 1, 1e-6);
  EXPECT_NEAR(near[2].at("distance"), std::sqrt(2), 1e-6);
  lines({"export", "--vectors", "out.arff"});
  EXPECT_THAT(read("out.arff"), HasSubstr("@attribute 'c=b' numeric"));
  EXPECT_EQ(lines({"index", "out.arff", "--db", "again.db"}).at(0).at("added"), 4);
}

TEST_F(Tables, KMeansEndsAtTheTextbooksCentroids) {
  load("x,y\n1,1\n2,1\n4,3\n5,4\n");
  std::vector<json> centroids;
  for (const json& cluster : lines({"cluster", "-k", "2", "--show", "clusters"}))
    centroids.push_back(cluster.at("centroid"));
  EXPECT_THAT(centroids, testing::UnorderedElementsAre(json({{"x", 1.5}, {"y", 1}}),
                                                       json({{"x", 4.5}, {"y", 3.5}})));
}

TEST_F(Tables, ClustersAreSetAgainstTheClasses) {
  load("x,c,kind\n1,a,p\n2,a,p\n3,a,q\n20,b,q\n21,b,q\n");
  const auto clusters = lines({"cluster", "-k", "2", "--show", "clusters"});
  EXPECT_EQ(clusters.at(0).at("centroid"), json({{"x", 2}, {"c", "a"}}));
  EXPECT_EQ(clusters.at(0).at("labels"), json({{"p", 2}, {"q", 1}}));
  EXPECT_EQ(clusters.at(1).at("labels"), json({{"q", 2}}));
}

}  // namespace
}  // namespace sang::test
