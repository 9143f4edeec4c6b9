#include <gmock/gmock.h>

#include "engine/disk/files.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::ElementsAre;

// Just large enough for search to keep its index through a few changes.
class LargeSearch : public Workspace {
 protected:
  LargeSearch() {
    std::string records;
    for (int number = 0; number < 100'500; ++number) {
      records += R"({"id": "r)" + std::to_string(number) + R"(", "label": "old", "text": "w)" +
                 std::to_string(number % 997) + " x" + std::to_string(number % 1009) + "\"}\n";
    }
    write("old.jsonl", records);
    index("old.jsonl");
    static_cast<void>(found("w1"));
    built_ = FileStamp::of(at("sang.db/search.snapshot"));
  }

  Strings found(const std::string& text, const SimilarOptions& options = {.k = 1}) {
    Strings names;
    for (const Match& match : similar({.texts = {text}}, options))
      names.push_back(match.id + " " + match.label.value_or("-"));
    return names;
  }

  [[nodiscard]] bool was_rebuilt() const {
    return FileStamp::of(at("sang.db/search.snapshot")) != built_;
  }

  FileStamp built_;
};

TEST_F(LargeSearch, AFewChangesAreFoundWithoutARebuildAndAsAfterOne) {
  write("new/comet.txt", "halley comet w5 x5");
  index("new", {.label = "sky"});
  static_cast<void>(database_.label({{"r6", Strings{"six"}}}));
  std::string records = read("old.jsonl");
  const std::size_t seventh = records.find(R"({"id": "r7")");
  write("old.jsonl", records.erase(seventh, records.find('\n', seventh) - seventh));
  index("old.jsonl");

  EXPECT_THAT(found("halley"), ElementsAre("new/comet.txt sky"));
  EXPECT_THAT(found("w6 x6"), ElementsAre("r6 six"));
  EXPECT_THAT(found("w7 x7"), testing::Not(ElementsAre("r7 old")));
  EXPECT_THAT(found("w5", {.labels = {"sky"}}), ElementsAre("new/comet.txt sky"));
  const std::vector<Match> with_tail = similar({}, {.ids = {"new/comet.txt"}, .k = 1});
  EXPECT_FALSE(was_rebuilt());

  static_cast<void>(database_.info());
  EXPECT_TRUE(was_rebuilt());
  const std::vector<Match> exact = similar({}, {.ids = {"new/comet.txt"}, .k = 1});
  EXPECT_EQ(with_tail.at(0).id, exact.at(0).id);
  EXPECT_NEAR(with_tail.at(0).value, exact.at(0).value, 0.02);
}

TEST_F(LargeSearch, AChangeThatIsNotOnRecordRebuildsIt) {
  static_cast<void>(database_.label({{"r7", Strings{"seven"}}}));
  static_cast<void>(database_.rename_label("old", "new"));
  static_cast<void>(database_.label({{"r8", Strings{"eight"}}}));
  EXPECT_THAT(found("w6 x6"), ElementsAre("r6 new"));
  EXPECT_TRUE(was_rebuilt());
}

TEST_F(LargeSearch, TheCountsThatListGivesFollowEveryChange) {
  const auto counts = [&] {
    const DocumentList list = database_.list({.limit = 1});
    Counts all = list.labels;
    all.insert({{"(none)", list.unlabeled}, {"(all)", list.total}});
    return all;
  };
  static_cast<void>(database_.label({{"r1", Strings{"a", "b"}}, {"r2", Strings{}}}));
  static_cast<void>(database_.label({{"r3", Strings{"c"}}}));
  EXPECT_EQ(database_.remove({.targets = {"r3", "r4"}, .force = true}), 2);
  ASSERT_TRUE(fs::exists(at("sang.db/census.snapshot")));
  EXPECT_EQ(counts(),
            (Counts{{"a", 1}, {"b", 1}, {"old", 100'496}, {"(none)", 1}, {"(all)", 100'498}}));

  static_cast<void>(database_.rename_label("old", "a"));
  EXPECT_EQ(counts(), (Counts{{"a", 100'497}, {"b", 1}, {"(none)", 1}, {"(all)", 100'498}}));
  for (int change = 0; change < 3; ++change) static_cast<void>(database_.undo_label());
  EXPECT_EQ(counts(), (Counts{{"old", 100'498}, {"(none)", 0}, {"(all)", 100'498}}));

  write("new.jsonl", R"({"id": "r0", "label": "new", "text": "comet"})");
  index("new.jsonl");
  EXPECT_EQ(counts(), (Counts{{"new", 1}, {"old", 100'498}, {"(none)", 0}, {"(all)", 100'499}}));
  EXPECT_EQ(database_.list({.label = "new"}).documents.at(0).id, "new.jsonl/r0");
}

}  // namespace
}  // namespace sang::test
