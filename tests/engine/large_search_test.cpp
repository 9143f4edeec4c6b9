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

}  // namespace
}  // namespace sang::test
