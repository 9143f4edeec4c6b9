#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/fixtures/textbook.h"

namespace sang::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class TreeCommands : public CommandLine {
 protected:
  void grow(const std::string& csv, const std::string& algorithm = "c45") {
    write("table.csv", csv);
    ASSERT_EQ(run({"index", "table.csv"}).code, 0);
    ASSERT_EQ(run({"train", "--learner", "tree", "--set", "algorithm=" + algorithm}).code, 0);
  }
};

TEST_F(TreeCommands, SunburnHasTheKnownConfusionMatrix) {
  grow(kSunburn);
  EXPECT_EQ(
      json::parse(run({"eval", "--on-train", "--learner", "tree", "--json"}).out)["confusion"],
      json::parse(R"({"burned": {"burned": 3, "none": 0}, "none": {"burned": 2, "none": 3}})"));
}

// The leaf for the blond with lotion needs no word of their hair.
TEST_F(TreeCommands, RulesLoseTheConditionsThatTheyDoNotNeed) {
  const std::string rows = kSunburn.substr(kSunburn.find('\n') + 1);
  grow(kSunburn + rows + rows, "id3");
  const Strings rules = split(run({"export", "--tree", "rules"}).out);
  EXPECT_THAT(rules, testing::Contains(testing::StartsWith("if lotion = yes then none")));
  EXPECT_THAT(rules, testing::Contains("if hair = blond and lotion = no then burned (6)"));
  EXPECT_EQ(rules.back(), "otherwise none (0)");
}

TEST_F(TreeCommands, WritesGraphvizInWhichNamesStayText) {
  grow("\"the \"\"sky\"\"\\\"" + kPlayTennis.substr(kPlayTennis.find(',')));
  ASSERT_EQ(run({"export", "--tree", "tree.dot"}).code, 0);
  EXPECT_THAT(read("tree.dot"), HasSubstr(R"(n0 [label="the \"sky\"\\"];)"));
  EXPECT_THAT(read("tree.dot"), HasSubstr(R"([label="= overcast"];)"));
  EXPECT_EQ(run({"export", "--tree", "dot"}).out, read("tree.dot"));
  EXPECT_EQ(json::parse(run({"export", "--tree", "--json"}).out)["nodes"].size(), 8U);
  EXPECT_EQ(run({"export", "--tree", "table.csv"}).code, 2);
}

TEST_F(TreeCommands, ATreeOfTextTestsTerms) {
  write("notes.tsv",
        "label\ttext\nfarm\trice corn\nfarm\toats corn\nfarm\toats rice\nsport\tgoal "
        "team\nsport\tgoal match\n");
  ASSERT_EQ(run({"index", "notes.tsv"}).code, 0);
  EXPECT_THAT(run({"export", "--tree"}).err, HasSubstr("sang train --learner tree"));
  ASSERT_EQ(run({"train", "--learner", "tree"}).code, 0);
  EXPECT_EQ(run({"export", "--tree"}).out, "has \"goal\": sport (2)\nlacks \"goal\": farm (3)\n");
  EXPECT_THAT(run({"rules", "--min-support", "0.4"}).out,
              HasSubstr("goal\tlabel = sport\t2\t0.400\t1.000\t2.50\n"));
}

TEST_F(TreeCommands, AssociationRulesNameATablesValuesAndItsClass) {
  grow(kPlayTennis);
  EXPECT_EQ(run({"rules", "--min-support", "0.25", "--to-labels"}).out,
            "if\tthen\tcount\tsupport\tconfidence\tlift\n"
            "outlook = overcast\tplay = yes\t4\t0.286\t1.000\t1.56\n"
            "humidity = normal and wind = weak\tplay = yes\t4\t0.286\t1.000\t1.56\n");
  EXPECT_EQ(run({"rules", "--min-support", "0"}).code, 2);
}

}  // namespace
}  // namespace sang::test
