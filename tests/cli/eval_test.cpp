#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Eval : public CommandLine {
 protected:
  void SetUp() override {
    write_pages();
    index();
    write("held/farm/right.txt", "rice");
    write("held/farm/wrong.txt", "goal");
    write("held/farm/unknown.txt", "xylophone");
  }
};

TEST_F(Eval, ListsMistakesSurestFirst) {
  EXPECT_THAT(split(run({"eval", "--test", "held", "--mistakes"}).out),
              testing::ElementsAre(HasSubstr("probability"), HasSubstr("wrong.txt\tfarm\tsport"),
                                   HasSubstr("unknown.txt")));
}

TEST_F(Eval, SaysThatOptionsStartFromTheDefaults) {
  const auto note = HasSubstr("start from the defaults");
  EXPECT_THAT(run({"eval", "--test", "held", "--no-pairs"}).err, Not(note));
  ASSERT_EQ(run({"train", "--learner", "nb"}).code, 0);
  EXPECT_THAT(run({"eval", "--test", "held", "--no-pairs"}).err, note);
  EXPECT_THAT(run({"eval", "--test", "held"}).err, Not(note));
}

TEST_F(Eval, SaysWhyNothingWasClassified) {
  const auto note = HasSubstr("every document was unclassified");
  write("odd/farm/a.txt", "xylophone");
  EXPECT_THAT(run({"eval", "--test", "odd"}).err, note);
  EXPECT_THAT(run({"eval", "--test", "held"}).err, Not(note));
}

TEST_F(Eval, GivesALineForEachLearner) {
  const Strings lines = split(run({"eval", "--learner", "all", "--test", "held", "--json"}).out);
  ASSERT_EQ(lines.size(), learners().size());
  EXPECT_EQ(json::parse(lines.back()).at("learner"), learners().back().name);
  EXPECT_EQ(run({"eval", "--learner", "all", "--set", "k=1"}).code, 2);
}

TEST_F(Eval, AReportKeepsLabelsAndTitlesAsData) {
  const std::string markup = "</script><!--<b>bold";
  write("held/<i>/1.html", page("&lt;/script>&lt;!--&lt;b>bold", "goal"));
  ASSERT_EQ(run({"eval", "--test", "held", "--report", "out.html"}).code, 0);
  const std::string report = read("out.html");
  EXPECT_THAT(report, Not(HasSubstr("<b>")));
  EXPECT_THAT(report, Not(HasSubstr("<i>")));

  const std::size_t begin = report.find('[', report.find("application/json"));
  const json data = json::parse(report.substr(begin, report.find("</script>", begin) - begin))[0];
  EXPECT_EQ(data.at("confusion").at("<i>").at("sport"), 1);
  EXPECT_THAT(data.at("mistakes").dump(), HasSubstr(markup));
}

TEST_F(Eval, AReportReplacesNoInput) {
  write("held/farm/page.html", "rice");
  for (const char* file : {"pages/farm/a.html", "held/farm/page.html", "sang.db/a.html", "a.csv"})
    EXPECT_EQ(run({"eval", "--test", "held", "--report", file}).code, 2) << file;
  EXPECT_EQ(read("held/farm/page.html"), "rice");
}

}  // namespace
}  // namespace sang::test
