#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

class Merge : public Workspace {
 protected:
  // Indexes `folder`/pages into `folder`.db.
  Database indexed(const std::string& folder, const IndexOptions& options = {}) {
    Database database(at(folder + ".db"));
    static_cast<void>(database.index(input(folder + "/pages"), options));
    return database;
  }

  MergeReport merge() { return database_.merge({at("a.db"), at("b.db")}, {}, context_); }
};

TEST_F(Merge, AnswersAsOneDatabaseOfAllTheDocuments) {
  std::mt19937 random(7);
  for (int number = 0; number < 90; ++number) {
    const std::string topic = Strings{"farm", "sport", "unlabeled"}[number % 3];
    const std::string path = "/pages/" + topic + "/" + std::to_string(number) + ".html";
    const std::string bytes = random_page(topic, random);
    write("all" + path, bytes);
    if (number < 9) write("new" + path, bytes);
    if (number < 50) write("a" + path, bytes);
    if (number >= 40) write("b" + path, bytes);
  }
  const std::vector<LabelChange> change{{"pages/unlabeled/89.html", Strings{"farm"}}};
  const Database whole = indexed("all");
  indexed("a");
  for (const Database& each : {whole, indexed("b")}) {
    static_cast<void>(each.label(change));
    static_cast<void>(each.rename_label("sport", "games"));
  }

  const MergeReport report = merge();
  EXPECT_EQ(report.documents, 90U);
  EXPECT_EQ(report.shared, 10U);
  EXPECT_EQ(report.unlabeled, 29U);
  EXPECT_EQ(answers(database_, input("new")), answers(whole, input("new")));

  // Indexing one of the two folders again leaves the other's documents in use.
  index("a/pages");
  EXPECT_EQ(ids().size(), 90U);
}

TEST_F(Merge, NamesARemovedDocumentThatAnotherDatabaseBringsBack) {
  write_pages("a/pages");
  write_pages("b/pages");
  ASSERT_EQ(indexed("a").remove({.targets = {"pages/farm/a.html", "pages/farm/b.html"}}), 2U);
  ASSERT_EQ(indexed("b").remove({.targets = {"pages/farm/a.html"}}), 1U);
  EXPECT_EQ(merge().documents, 5U);
  EXPECT_THAT(notes_, testing::HasSubstr("pages/farm/b.html had been removed from one"));
}

TEST_F(Merge, DisagreementsAreNamedAndLeaveNothing) {
  write_pages("a/pages");
  write_pages("b/pages");
  const Database a = indexed("a");
  const Database b = indexed("b", {.analysis = {.stemmer = "english"}});
  EXPECT_TRUE(fails([&] { return merge(); }, "--stemmer"));

  indexed("b", {.analysis = {.stemmer = "none"}});
  static_cast<void>(a.label({{"pages/farm/b.html", Strings{"one"}}}));
  static_cast<void>(b.label({{"pages/farm/b.html", Strings{"two"}}}));
  EXPECT_TRUE(fails([&] { return merge(); }, "pages/farm/b.html has another label"));

  write("b/pages/farm/a.html", page("Other", "other words"));
  indexed("b");
  EXPECT_TRUE(fails([&] { return merge(); }, "pages/farm/a.html has other content"));
  EXPECT_FALSE(fs::exists(database_.folder()));
}

TEST_F(Merge, ReplacesNoDatabaseButMayBeRunAgain) {
  write_pages("a/pages");
  write_pages("b/pages");
  const Database a = indexed("a");
  indexed("b");
  const auto before = files("a.db");
  EXPECT_TRUE(is_wrong_usage([&] { return a.merge({at("a.db"), at("b.db")}); }, "left alone"));
  EXPECT_EQ(files("a.db"), before);

  EXPECT_EQ(merge().documents, merge().documents);
  static_cast<void>(database_.label({{"pages/farm/a.html", Strings{"new"}}}));
  EXPECT_TRUE(is_wrong_usage([&] { return merge(); }, "left alone"));
}

}  // namespace
}  // namespace sang::test
