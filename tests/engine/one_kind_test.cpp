#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

using OneKind = Workspace;

const std::string kPeople =
    "age,height,weight,class\n30,1.7,60.5,a\n40,1.8,80.5,b\n50,1.6,70.5,a\n";
const std::string kWines = "age,acid,sugar,class\n3,0.7,6.5,a\n4,0.8,8.5,b\n5,0.6,7.5,a\n";

TEST_F(OneKind, AnUnrelatedTableIsRefusedAndNothingChanges) {
  write("people.csv", kPeople);
  write("wines.csv", kWines);
  index("people.csv");
  const auto before = files("sang.db");
  EXPECT_TRUE(fails([&] { return index("wines.csv"); }, "other columns than the table people.csv"));
  EXPECT_EQ(files("sang.db"), before);

  write("more.csv", "weight,age,height,class\n65.5,35,1.75,b\n66.5,36,1.76,a\n67.5,37,1.77,b\n");
  EXPECT_EQ(index("more.csv").added, 3);
  write("words.csv", "age,height,weight,class\nold,1.7,60.5,a\nold,1.8,80.5,b\nnew,1.6,7.5,a\n");
  EXPECT_TRUE(fails([&] { return index("words.csv"); }, R"("age" holds categories)"));
}

TEST_F(OneKind, ATableWithoutTheClassDoesNotBringAnother) {
  write("train.csv", "age,height,city,buys\n30,1.7,u,y\n40,1.8,v,n\n50,1.6,u,y\n");
  write("test.csv", "age,height,city\n31,1.7,u\n41,1.8,v\n51,1.6,u\n");
  index("train.csv");
  EXPECT_TRUE(fails([&] { return index("test.csv"); }, R"(its class would be "city")"));
  EXPECT_EQ(database_.index(input("test.csv"), {.unlabeled = true}).added, 3);
}

TEST_F(OneKind, TextsAndATableDoNotMixInEitherOrder) {
  write_pages();
  write("people.csv", kPeople);
  index();
  EXPECT_TRUE(fails([&] { return index("people.csv"); }, "cannot join texts"));
  EXPECT_EQ(database_.remove({.targets = {"pages"}}), 6);
  EXPECT_EQ(index("people.csv").added, 3);
  EXPECT_TRUE(fails([&] { return database_.index({.texts = {"wheat"}}); }, "table people.csv"));
}

TEST_F(OneKind, ATableAmongPagesIsSkippedOnce) {
  write_pages();
  write("pages/farm/people.csv", kPeople);
  const IndexReport report = index();
  EXPECT_EQ(report.added, 6);
  EXPECT_EQ(report.skipped, 1);
  EXPECT_THAT(skips_, HasSubstr("it is a table"));
}

TEST_F(OneKind, ANewTextDoesNotOustATableThatIsReadAgain) {
  write("data/people.csv", kPeople);
  index("data");
  write("data/people.csv", kPeople + "60,1.5,50.5,b\n");
  write("data/notes.txt", "where the data is from");
  EXPECT_EQ(index("data").skipped, 1);
  EXPECT_THAT(ids(), SizeIs(4));
}

TEST_F(OneKind, ATableMayBeReplacedByAnother) {
  write("table.csv", kPeople);
  index("table.csv");
  write("table.csv", kWines);
  EXPECT_EQ(index("table.csv").added, 3);
}

TEST_F(OneKind, TheRefusalNamesAnUploadAsRemoveTakesIt) {
  const std::string id = database_.index({.files = {{"people.csv", kPeople}}}).ids.at(0);
  const Input wines{.files = {{"wines.csv", kWines}}};
  EXPECT_TRUE(fails([&] { return database_.index(wines); }, "the table " + id));
  EXPECT_EQ(database_.remove({.targets = {id}}), 3);
  EXPECT_EQ(database_.index(wines).added, 3);
}

TEST_F(OneKind, MergeKeepsTextsAndATableApart) {
  write_pages();
  write("people.csv", kPeople);
  index();
  static_cast<void>(Database(at("table.db")).index(input("people.csv")));
  EXPECT_TRUE(fails([&] { return Database(at("both.db")).merge({at("sang.db"), at("table.db")}); },
                    "cannot join texts"));
}

}  // namespace
}  // namespace sang::test
