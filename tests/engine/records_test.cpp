#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::UnorderedElementsAre;

std::string wheat_record(const std::string& id, const std::string& label = "farm") {
  return R"({"id": ")" + id + R"(", "label": ")" + label + R"(", "text": "wheat )" + id + "\"}\n";
}

const std::string kDamaged = "{\"id\": \"cut\n";

class StoredRecords : public Workspace {
 protected:
  Strings listed(const ListOptions& options = {}) {
    Strings found;
    for (const auto& document : database_.list(options).documents) found.push_back(document.id);
    return found;
  }
  void label(const std::string& id, const std::string& name) {
    static_cast<void>(database_.label({{id, Strings{name}}}));
  }
};

TEST_F(StoredRecords, ADamagedLineDoesNotKeepDeletedOnesInUse) {
  write("a.jsonl", wheat_record("a") + wheat_record("b") + wheat_record("c") + wheat_record("d"));
  index("a.jsonl");
  label("b", "sport");
  write("a.jsonl", wheat_record("a") + kDamaged + wheat_record("d"));
  EXPECT_EQ(index("a.jsonl").missing, 2);
  EXPECT_THAT(listed(), ElementsAre("a", "d"));
  write("a.jsonl", wheat_record("a") + wheat_record("b") + wheat_record("d"));
  EXPECT_EQ(index("a.jsonl").labels, (Counts{{"farm", 2}, {"sport", 1}}));
}

TEST_F(StoredRecords, NorDoesALastLineThatWasAlwaysDamaged) {
  write("a.jsonl", wheat_record("a") + wheat_record("b") + kDamaged);
  index("a.jsonl");
  write("a.jsonl", wheat_record("a") + kDamaged);
  EXPECT_EQ(index("a.jsonl").missing, 1);
}

TEST_F(StoredRecords, AFileThatIsCutShortKeepsThemEveryTime) {
  write("a.jsonl", wheat_record("a") + wheat_record("b") + wheat_record("c"));
  index("a.jsonl");
  write("a.jsonl", wheat_record("a") + kDamaged);
  for (int run = 0; run < 2; ++run) EXPECT_EQ(index("a.jsonl").missing, 0);
}

TEST_F(StoredRecords, ATableThatBreaksOffInARowLosesNoLaterOnesAndGainsNoLabel) {
  const std::string rows =
      "id,text,label\n1,giá vàng,Kinh tế\n2,lãi suất,Kinh tế\n3,thuế,Kinh tế\n";
  write("a.csv", rows);
  index("a.csv");
  for (const std::size_t size : {rows.find(" suất"), rows.find("\n3") - 1}) {
    write("a.csv", rows.substr(0, size));
    const IndexReport report = index("a.csv");
    EXPECT_EQ(report.missing, 0) << size;
    EXPECT_EQ(report.labels.size(), 1) << size;
  }
  write("a.csv", rows.substr(0, rows.find("\n3")));
  EXPECT_EQ(index("a.csv").missing, 1);
}

TEST_F(StoredRecords, RowsKeepTheirLabelsAndStayRemovedUnderOtherColumns) {
  write("t.csv", "x,y,z,kind\n1.5,2.5,3.5,a\n4.5,5.5,6.5,b\n7.5,8.5,9.5,a\n");
  index("t.csv");
  label(listed({.search = "4.5"}).at(0), "mine");
  EXPECT_EQ(database_.remove({.targets = listed({.search = "7.5"})}), 1);

  const IndexReport report = database_.index({.paths = {at("t.csv")}, .fields = {.ignore = {"y"}}});
  EXPECT_EQ(report.updated, 2);
  EXPECT_EQ(report.added + report.missing, 0);
  EXPECT_EQ(database_.list({.label = "mine"}).documents.at(0).title, "4.5, 6.5");
  EXPECT_EQ(index("t.csv").unchanged, 2);
}

TEST_F(StoredRecords, ALabelFollowsItsRecordWhenAnotherFieldIsTheId) {
  write("a.csv", "id,code,text\n7,9,wheat in the barn\n9,7,a goal in the match\n");
  index("a.csv");
  label("7", "farm");
  static_cast<void>(database_.index({.paths = {at("a.csv")}, .fields = {.id_field = "code"}}));
  EXPECT_THAT(listed({.label = "farm"}), ElementsAre("9"));
  EXPECT_THAT(database_.document("9").text, HasSubstr("wheat"));
}

TEST_F(StoredRecords, HaveOneNameInEveryResult) {
  write("a.jsonl", wheat_record("x") + wheat_record("y") + wheat_record("v", "sport") +
                       wheat_record("w", "sport"));
  write("b.jsonl", wheat_record("x", ""));
  index("a.jsonl");
  index("b.jsonl");
  EXPECT_THAT(listed(), UnorderedElementsAre("a.jsonl/x", "b.jsonl/x", "y", "v", "w"));
  for (const Match& match : similar({.texts = {"wheat"}})) {
    EXPECT_THAT(listed(), Contains(match.id));
    EXPECT_EQ(database_.document(match.id).id, match.id);
  }
  EXPECT_EQ(database_.document("a.jsonl/y").id, "y");
  const Evaluation evaluation = database_.evaluate();
  ASSERT_THAT(evaluation.verdicts, SizeIs(4));
  for (const auto& verdict : evaluation.verdicts) EXPECT_THAT(listed(), Contains(verdict.id));
}

TEST_F(StoredRecords, AreNeverListedUnderTheNameOfASource) {
  write("a.jsonl", wheat_record("a.jsonl") + wheat_record("b"));
  index("a.jsonl");
  EXPECT_THAT(listed(), ElementsAre("a.jsonl/a.jsonl", "b"));
}

TEST_F(StoredRecords, AnIdMeansTheOneInUseBeforeAMissingOne) {
  write("a.jsonl", wheat_record("x") + wheat_record("y"));
  index("a.jsonl");
  write("a.jsonl", wheat_record("y"));
  index("a.jsonl");
  write("b.jsonl", wheat_record("x"));
  index("b.jsonl");
  label("x", "sport");
  EXPECT_EQ(database_.remove({.targets = {"x"}, .force = true}), 1);
  EXPECT_THAT(listed(), ElementsAre("y"));
}

TEST_F(StoredRecords, AreLabeledFromIdsThatPandasMadeFractions) {
  write("a.jsonl", wheat_record("101") + wheat_record("102"));
  index("a.jsonl");
  write("labels.csv", "id,label\n101.0,thể\u00A0thao\n");
  EXPECT_EQ(database_.label_from(at("labels.csv")).changed, 1);
  EXPECT_THAT(database_.document("101").labels, ElementsAre("thể thao"));
}

TEST_F(StoredRecords, ALabelThatFirstComesLateInTheFileIsRead) {
  std::string lines;
  for (int i = 0; i < 1200; ++i) lines += R"({"text": "story )" + std::to_string(i) + "\"}\n";
  write("a.jsonl", lines + R"({"text": "wheat", "Category": "farm"})");
  EXPECT_EQ(index("a.jsonl").labels, (Counts{{"farm", 1}}));
}

std::string wide_table(int columns) {
  std::string table;
  for (int column = 0; column < columns; ++column) table += "g" + std::to_string(column) + ",";
  table += "kind\n";
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < columns; ++column)
      table += std::to_string((row + column) % 3) + ",";
    table += row % 2 == 0 ? "a\n" : "b\n";
  }
  return table;
}

TEST_F(StoredRecords, AWideTableIsReadWholeOrNotAtAll) {
  write("wider.csv", wide_table(20'000));
  EXPECT_EQ(index("wider.csv").added, 0);
  EXPECT_THAT(skips_, HasSubstr("over 16,384 fields"));
  write("wide.csv", wide_table(1500));
  EXPECT_EQ(index("wide.csv").labels, (Counts{{"a", 3}, {"b", 3}}));
}

TEST_F(StoredRecords, RemarksAreNotTheClassAndANoBreakSpaceIsASpace) {
  write("t.csv",
        "x,city,kind,Remarks\n1.5,Hà Nội,a,checked\n2.5,Hà\u00A0Nội,b,checked\n"
        "3.5,Huế,a,checked\n4.5,Huế,b,checked\n");
  EXPECT_EQ(index("t.csv").labels, (Counts{{"a", 2}, {"b", 2}}));
  for (const std::string& id : listed())
    EXPECT_THAT(database_.document(id).text, testing::Not(HasSubstr("\u00A0")));
}

TEST_F(StoredRecords, AHeaderAloneIsCalledThat) {
  write("t.csv", "price,share,age\n");
  EXPECT_TRUE(is_wrong_usage([&] { return index("t.csv"); }, "only one row"));
}

TEST_F(StoredRecords, ALabelWithAStrayFullStopIsPointedOut) {
  write("a.csv", "text,label\nrain all day,good\na late goal,good.\nan own goal,bad.\n");
  index("a.csv");
  EXPECT_THAT(notes_, testing::HasSubstr(R"("good." and "good" are two labels)"));
  EXPECT_THAT(notes_, testing::Not(testing::HasSubstr("bad.")));
}

}  // namespace
}  // namespace sang::test
