#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using testing::HasSubstr;

class ClusterCommand : public CommandLine {
 protected:
  ClusterCommand() {
    for (int i = 0; i < 8; ++i) add("farm", i, "rice harvest buffalo paddy");
    for (int i = 0; i < 6; ++i) add("sport", i, "goal striker referee stadium");
    index();
  }

  void add(const std::string& topic, int number, const std::string& words) {
    const std::string own = topic + static_cast<char>('a' + number);
    write("pages/unlabeled/" + own + ".txt", words + " " + own + " today");
  }

  Outcome succeed(const Strings& arguments, const Launch& launch = {}) {
    Outcome outcome = run(arguments, launch);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    return outcome;
  }
};

TEST_F(ClusterCommand, EveryMethodFindsTheTopics) {
  for (Strings arguments : {Strings{"-k", "2"}, Strings{"--method", "hac"},
                            Strings{"--method", "dbscan", "--eps", "0.7"}}) {
    arguments.insert(arguments.begin(), {"cluster", "--json"});
    const Strings lines = split(succeed(arguments).out);
    EXPECT_EQ(lines.size(), 14U);
    for (const std::string& line : lines) {
      const bool is_farm = line.starts_with(R"({"id":"pages/unlabeled/farm)");
      EXPECT_THAT(line, HasSubstr(is_farm ? R"("cluster":1,)" : R"("cluster":2,)"));
    }
  }
}

TEST_F(ClusterCommand, SaysWhatItChoseAndDescribesEachCluster) {
  const Outcome outcome = succeed({"cluster"}, {.terminal_width = 100});
  EXPECT_THAT(outcome.err, HasSubstr("chose 2 clusters"));
  const Strings lines = split(outcome.out);
  EXPECT_THAT(lines.at(0), HasSubstr("cluster 1: 8 documents"));
  EXPECT_THAT(lines.at(1), HasSubstr("rice harvest"));
  EXPECT_THAT(lines.at(2), HasSubstr("pages/unlabeled/farm"));
  EXPECT_THAT(succeed({"cluster", "--method", "dbscan"}).err, HasSubstr("chose --eps"));
}

TEST_F(ClusterCommand, LabelTakesTheClustersLastShownAndSparesOwnLabels) {
  EXPECT_THAT(run({"label", "--cluster", "1", "farm"}).err, HasSubstr("Run `sang cluster` first"));
  succeed({"cluster", "-k", "2"});
  // Sport becomes the larger, and would now be the first.
  for (int i = 6; i < 12; ++i) add("sport", i, "goal striker referee stadium");
  fs::remove(at("pages/unlabeled/farmb.txt"));
  index();
  succeed({"label", "mine", "pages/unlabeled/farma.txt"});
  EXPECT_THAT(succeed({"label", "--cluster", "1", "fram"}).err, HasSubstr("gone or moved"));
  succeed({"label", "farm", "--cluster", "1"});
  succeed({"label", "--cluster", "2", "sport"});
  EXPECT_EQ(database_.info().labels, (Counts{{"farm", 6}, {"mine", 1}, {"sport", 6}}));
  succeed({"label", "--undo"});
  EXPECT_EQ(database_.info().labels, (Counts{{"farm", 6}, {"mine", 1}}));
  EXPECT_EQ(run({"label", "--cluster", "3", "x"}).code, 2);
  EXPECT_EQ(run({"label", "--cluster", "1", "--undo"}).code, 2);
}

TEST_F(ClusterCommand, LabelsFromClustersTeachButAreNoTruth) {
  succeed({"cluster", "-k", "2"});
  succeed({"label", "--cluster", "1", "farm"});
  succeed({"label", "--cluster", "2", "sport"});
  EXPECT_TRUE(fails([&] { return database_.evaluate(); }, "no truth"));
  EXPECT_FALSE(database_.cluster({.k = 2}).agreement);

  succeed({"label", "farm", "pages/unlabeled/farma.txt"});
  succeed({"label", "sport", "pages/unlabeled/sporta.txt"});
  // Each fold has seen its test document's label only on a cluster.
  const Evaluation evaluation = database_.evaluate();
  EXPECT_EQ(evaluation.verdicts.size(), 2U);
  EXPECT_EQ(evaluation.accuracy, 1);
  EXPECT_THAT(succeed({"cluster", "-k", "2"}).err, HasSubstr("2 documents: purity 100.0%"));
}

TEST_F(ClusterCommand, RefusesWhatCannotBeDone) {
  for (const Strings& arguments :
       {Strings{"cluster", "-k", "15"}, Strings{"cluster", "--eps", "0.5"},
        Strings{"cluster", "--linkage", "ward"}, Strings{"cluster", "--method=dbscan", "-k", "2"}})
    EXPECT_EQ(run(arguments).code, 2);

  std::string records;
  for (int i = 0; i < 20'000; ++i) records += "{\"text\":\"rice\"}\n";
  write("many.jsonl", records);
  index("many.jsonl");
  EXPECT_THAT(run({"cluster", "--method", "hac"}).err, HasSubstr("20000 documents at most"));
}

}  // namespace
}  // namespace sang::test
