#include <gmock/gmock.h>

#include "tests/fixtures/datasets.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using testing::SizeIs;
using testing::UnorderedElementsAre;

using ScarceLabels = Workspace;

std::string labeled_text(const std::string& text, const std::string& labels) {
  return R"({"text": ")" + text + R"(", "label": [)" + labels + "]}\n";
}

TEST_F(ScarceLabels, FiveTextsWithSeveralLabelsGetTheirOwn) {
  const std::string five = labeled_text("goal striker match won cup", R"("sport")") +
                           labeled_text("team coach league season", R"("sport")") +
                           labeled_text("bank shares profit market rates", R"("money")") +
                           labeled_text("stocks investors earnings fell", R"("money")") +
                           labeled_text("club sold player fee", R"("sport", "money")");
  write("a.jsonl", five + five + five + five);
  index("a.jsonl");
  EXPECT_THAT(classify("goal striker match won cup").assigned, Optional(ElementsAre("sport")));
  EXPECT_THAT(classify("stocks investors earnings fell").assigned, Optional(ElementsAre("money")));
  EXPECT_THAT(classify("club sold player fee").assigned,
              Optional(UnorderedElementsAre("money", "sport")));
}

TEST_F(ScarceLabels, SoDoManyThatShareNoWord) {
  std::string lines = labeled_text("both", R"("a", "b")");
  for (int i = 0; i < 41; ++i)
    lines += labeled_text("w" + std::to_string(i), i % 2 ? R"("a")" : R"("b")");
  write("a.jsonl", lines);
  index("a.jsonl");
  EXPECT_THAT(classify("w1").assigned, Optional(ElementsAre("a")));
  EXPECT_THAT(classify("w2").assigned, Optional(ElementsAre("b")));
}

TEST_F(ScarceLabels, ReviewFindsAMistypedLabelAndNamesOneThatItCannotCheck) {
  std::mt19937 random(1);
  for (unsigned i = 0; i < 90; ++i)
    write("pages/topic" + std::to_string(i % 3) + "/" + std::to_string(i),
          topic_text(i % 3, random));
  write("pages/tpoic1/slip", topic_text(1, random));
  write("pages/birds/new", "heron egret kingfisher");
  index();
  const std::vector<Finding> findings = database_.review({.errors = true}, context_);
  ASSERT_THAT(findings, SizeIs(1));
  EXPECT_EQ(findings[0].id, "pages/tpoic1/slip");
  EXPECT_EQ(findings[0].suggestion, "topic1");
  EXPECT_THAT(notes_, HasSubstr(R"("birds" has only one document)"));
}

}  // namespace
}  // namespace sang::test
