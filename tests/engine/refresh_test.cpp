#include <gmock/gmock.h>

#include <array>
#include <atomic>

#include <thread>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// Added, updated, unchanged and missing.
using Tally = std::array<std::size_t, 4>;
Tally tally(const IndexReport& report) {
  return {report.added, report.updated, report.unchanged, report.missing};
}

class Refresh : public Workspace {
 protected:
  void SetUp() override {
    write_pages();
    ASSERT_EQ(tally(index()), (Tally{6, 0, 0, 0}));
  }
  std::size_t remove(const RemoveOptions& options) { return database_.remove(options); }
};

TEST_F(Refresh, NothingChangedKeepsTheModel) {
  static_cast<void>(database_.train());
  EXPECT_EQ(tally(index()), (Tally{0, 0, 6, 0}));
  EXPECT_EQ(classify("rice").label, "farm");
  EXPECT_EQ(notes_, "");
}

TEST_F(Refresh, EachKindOfChangeIsCounted) {
  write("pages/farm/new.html", page("Oats", "oats"));
  write("pages/farm/a.html", page("Rye", "rye"));
  fs::remove(at("pages/sport/a.html"));
  EXPECT_EQ(tally(index()), (Tally{1, 1, 4, 1}));
}

TEST_F(Refresh, AnEditThatKeepsTheSizeAndTimeIsSeen) {
  const auto time = fs::last_write_time(at("pages/farm/a.html"));
  std::string text = read("pages/farm/a.html");
  write("pages/farm/a.html", text.replace(text.find("barn"), 4, "silo"));
  fs::last_write_time(at("pages/farm/a.html"), time);
  EXPECT_EQ(tally(index()), (Tally{0, 1, 5, 0}));
}

TEST_F(Refresh, RewritingTheSameBytesIsNoChange) {
  write_pages();
  EXPECT_EQ(tally(index()), (Tally{0, 0, 6, 0}));
}

TEST_F(Refresh, AMovedFileIsKnownByItsContent) {
  move("pages/farm/a.html", "pages/sport/moved.html");
  EXPECT_EQ(tally(index()), (Tally{0, 1, 5, 0}));
  EXPECT_EQ(database_.info().labels, (Counts{{"farm", 2}, {"sport", 4}}));
}

TEST_F(Refresh, AMoveIsSeenFromItsDestinationAlone) {
  move("pages/farm/a.html", "pages/sport/moved.html");
  EXPECT_EQ(tally(index("pages/sport")), (Tally{0, 1, 3, 0}));
  EXPECT_EQ(ids().size(), 6U);
}

TEST_F(Refresh, IdsSurviveMovingTheRootAndTheDatabase) {
  const Strings before = ids();
  move("pages", "disk/pages");
  EXPECT_EQ(tally(index("disk/pages")), (Tally{0, 0, 6, 0}));
  move("sang.db", "disk/other.db");
  EXPECT_EQ(tally(Database(at("disk/other.db")).index(input("disk/pages"))), (Tally{0, 0, 6, 0}));
  move("disk/other.db", "sang.db");
  EXPECT_EQ(ids(), before);
}

TEST_F(Refresh, ARenamedRootLeavesNoDuplicates) {
  move("pages", "stories");
  EXPECT_EQ(index("stories").added, 0U);
  EXPECT_EQ(ids().size(), 6U);
  EXPECT_EQ(database_.info().sources.size(), 1U);
}

TEST_F(Refresh, AGoneFileLeavesUseButStaysStored) {
  move("pages/farm/a.html", "aside.html");
  index();
  EXPECT_THAT(ids(), Not(Contains("pages/farm/a.html")));
  EXPECT_EQ(classify("barn").label, std::nullopt);
  EXPECT_EQ(database_.info().missing, 1U);
  move("aside.html", "pages/farm/a.html");
  EXPECT_EQ(tally(index()), (Tally{0, 1, 5, 0}));
}

TEST_F(Refresh, KeepMissingKeepsItInUseAndIsRemembered) {
  fs::remove(at("pages/farm/a.html"));
  index("pages", {.keep_missing = true});
  index();
  EXPECT_EQ(classify("barn").label, "farm");
}

TEST_F(Refresh, RemoveMissingDeletesOnlyWhatHasGone) {
  fs::remove(at("pages/farm/a.html"));
  index();
  EXPECT_EQ(remove({.missing = true}), 1U);
  EXPECT_EQ(tally(index()), (Tally{0, 0, 5, 0}));
}

TEST_F(Refresh, ItStopsWhenMostOfASourceHasGone) {
  fs::remove_all(at("pages/farm"));
  fs::remove(at("pages/sport/a.html"));
  write("pages/sport/new.html", "new");
  EXPECT_TRUE(fails([&] { return index(); }, "--force"));
  EXPECT_EQ(ids().size(), 6U);
  EXPECT_EQ(tally(index("pages", {.force = true})), (Tally{1, 0, 2, 4}));
}

TEST_F(Refresh, RemoveTakesIdsFoldersAndPathsAndLeavesTheFiles) {
  const auto before = files("pages");
  EXPECT_EQ(remove({{"pages/farm/a.html", "pages/farm"}}), 3U);
  EXPECT_EQ(remove({{at("pages/sport/b.html")}}), 1U);
  EXPECT_EQ(ids(), (Strings{"pages/sport/a.html", "pages/sport/c.html"}));
  EXPECT_EQ(files("pages"), before);
}

TEST_F(Refresh, OneWrongTargetRemovesNothing) {
  EXPECT_TRUE(fails([&] { return remove({{"pages/farm", "pages/spor"}}); }, "pages/spor",
                    Error::Kind::absent));
  EXPECT_TRUE(is_wrong_usage([&] { return remove({{""}}); }, "empty"));
  EXPECT_EQ(ids().size(), 6U);
}

TEST_F(Refresh, OnlyRestoreUndoesARemoval) {
  remove({{"pages/farm/a.html", "pages/farm/b.html"}});
  move("pages/farm/a.html", "pages/farm/moved.html");
  write("pages/farm/b.html", "edited");
  index();
  EXPECT_EQ(ids().size(), 4U);
  EXPECT_THAT(notes_, HasSubstr("--restore"));
  EXPECT_EQ(tally(index("pages", {.restore = true})), (Tally{2, 0, 4, 0}));
  EXPECT_EQ(classify("barn").label, "farm");
}

TEST_F(Refresh, NewStopwordsReadTheStoredTextNotTheSources) {
  const Input queries{.texts = {"the rice", "a goal"}};
  write("list.txt", "RICE\n");
  write("extra/farm/d.html", "oats");
  for (const std::string& list :
       {at("list.txt").string(), std::string("none"), std::string("default")}) {
    write_pages();
    fs::remove_all(at("fresh.db"));
    const Database fresh(at("fresh.db"));
    static_cast<void>(fresh.index({.paths = {at("pages"), at("extra")}}, {.analysis = {list}}));
    fs::remove_all(at("pages"));
    index("extra", {.analysis = {list}});
    EXPECT_EQ(answers(database_, queries), answers(fresh, queries)) << list;
  }
}

TEST_F(Refresh, QueriesAreReadWithTheRememberedStopwords) {
  EXPECT_TRUE(similar({.texts = {"and"}}).empty());
  index("pages", {.analysis = {"none"}});
  index();
  EXPECT_EQ(similar({.texts = {"and"}}).size(), 1U);
}

TEST_F(Refresh, ACancelledRunKeepsWhatItReadAndResumes) {
  std::mt19937 random(1);
  for (int i = 0; i < 200; ++i) write("pages/art/" + std::to_string(i), random_page("art", random));
  std::atomic<bool> cancel = false;
  const Context stopping{.threads = 1,
                         .cancel = &cancel,
                         .on_progress = [&](std::string_view stage, std::size_t done, std::size_t) {
                           cancel = stage == "indexing" && done > 0;
                         }};
  EXPECT_TRUE(fails([&] { return database_.index(input("pages"), {}, stopping); }, "",
                    Error::Kind::cancelled));
  const std::size_t kept = ids().size();
  EXPECT_GT(kept, 6U);
  EXPECT_LT(kept, 206U);
  EXPECT_EQ(tally(index()), (Tally{206 - kept, 0, kept, 0}));
}

TEST_F(Refresh, ManySmallCommitsLeaveFewFiles) {
  for (int i = 0; i < 60; ++i) {
    write("pages/farm/" + std::to_string(i), "field " + std::to_string(i));
    ASSERT_EQ(index().added, 1U);
    // Each commit writes to four tables, so untidied there would be over two hundred.
    ASSERT_LT(files("sang.db").size(), 120U) << "after " << i;
  }
  EXPECT_EQ(ids().size(), 66U);
}

TEST_F(Refresh, NewFieldsReachEveryFileThoughTheRunIsCutShort) {
  for (const std::string name : {"a", "b"}) {
    write("data/" + name + ".jsonl",
          R"({"text": "some words on )" + name + R"(", "label": "old", "kind": "new"})");
  }
  std::this_thread::sleep_for(std::chrono::milliseconds(50));  // So that their stamps are trusted.
  index("data");
  std::atomic<bool> cancel;
  const Context stopping{.cancel = &cancel, .on_progress = [&](auto...) { cancel = true; }};
  const Input by_kind{.paths = {at("data")}, .fields = {.label_field = "kind"}};
  EXPECT_TRUE(
      fails([&] { return database_.index(by_kind, {}, stopping); }, "", Error::Kind::cancelled));
  EXPECT_EQ(index("data").labels, (Counts{{"new", 2}}));
}

}  // namespace
}  // namespace sang::test
