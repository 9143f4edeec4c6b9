#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

using Sources = Workspace;

TEST_F(Sources, TheLabelIsTheFirstFolderAndTheIdThePath) {
  for (const char* path : {"pages/farm/2024/a", "pages/loose", "pages/unlabeled/x/b"})
    write(path, path);
  const IndexReport report = index();
  EXPECT_EQ(report.labels, (Counts{{"farm", 1}}));
  EXPECT_EQ(report.unlabeled, 2U);
  EXPECT_EQ(ids(), (Strings{"pages/farm/2024/a", "pages/loose", "pages/unlabeled/x/b"}));
}

TEST_F(Sources, LabelDepthJoinsFolders) {
  for (const char* path : {"pages/a/b/c/1", "pages/a/d/2", "pages/e/3"}) write(path, path);
  EXPECT_EQ(index("pages", {.label_depth = 2}).labels, (Counts{{"a/b", 1}, {"a/d", 1}, {"e", 1}}));
}

TEST_F(Sources, ComposedAndDecomposedFolderNamesAreOneLabel) {
  write("pages/th\u1EC3/1", "one");
  write("pages/the\u0302\u0309/2", "two");
  EXPECT_EQ(index().labels, (Counts{{"thể", 2}}));
}

TEST_F(Sources, TheLabellingIsRememberedUntilAnotherIsGiven) {
  write_pages();
  index("pages", {.label = "news"});
  write("pages/farm/d.html", "oats");
  EXPECT_EQ(index().labels, (Counts{{"news", 7}}));
  EXPECT_EQ(index("pages", {.unlabeled = true}).updated, 7U);
  EXPECT_EQ(database_.info().labeled, 0U);
}

TEST_F(Sources, APartKeepsTheLabellingOfItsRootAndLeavesTheRest) {
  write_pages();
  index();
  write("pages/farm/2024/d.html", "oats");
  write("pages/sport/d.html", "race");
  EXPECT_EQ(index("pages/farm").labels, (Counts{{"farm", 4}}));
  EXPECT_EQ(index("pages/sport/d.html").labels, (Counts{{"sport", 1}}));
  EXPECT_EQ(index().unchanged, 8U);
}

TEST_F(Sources, AnOuterFolderTakesOverAnInnerSource) {
  write_pages();
  index("pages/farm", {.label = "crops"});
  index();
  EXPECT_EQ(database_.info().labels, (Counts{{"crops", 3}, {"sport", 3}}));
}

TEST_F(Sources, ATakenNameIsNumbered) {
  write("one/pages/farm/a", "rice");
  write("two/pages/farm/a", "corn");
  index("one/pages");
  index("two/pages");
  EXPECT_EQ(ids(), (Strings{"pages-2/farm/a", "pages/farm/a"}));
}

TEST_F(Sources, TextsGoByTheirContent) {
  EXPECT_EQ(database_.index({.texts = {"rice", "corn", "rice"}}).added, 2U);
  EXPECT_EQ(database_.index({.texts = {"corn"}}).added, 0U);
  EXPECT_EQ(ids().size(), 2U);
}

TEST_F(Sources, TrainAndTestAreNotTakenForLabels) {
  write_pages("data/train");
  write_pages("data/test");
  EXPECT_TRUE(is_wrong_usage([&] { return index("data"); }, "data/train"));
  EXPECT_FALSE(fs::exists(at("sang.db")));
  EXPECT_EQ(index("data", {.label_depth = 1}).labels, (Counts{{"test", 6}, {"train", 6}}));
}

TEST_F(Sources, TheFoldersOfASiteMirrorAreNotTakenForLabels) {
  write_pages();
  write("pages/index.html", page("Home", "welcome"));
  EXPECT_TRUE(is_wrong_usage([&] { return index(); }, "--unlabeled"));
  EXPECT_EQ(index("pages", {.unlabeled = true}).unlabeled, 7U);
}

TEST_F(Sources, LabelFoldersGivenOneByOneAreQuestioned) {
  write_pages();
  EXPECT_TRUE(is_wrong_usage(
      [&] { return database_.index({.paths = {at("pages/farm"), at("pages/sport")}}); },
      "look like labels"));
}

TEST_F(Sources, TwoLabellingsAtOnceAreRefused) {
  write_pages();
  EXPECT_TRUE(is_wrong_usage([&] { return index("pages", {.label = "a", .unlabeled = true}); },
                             "only one"));
}

TEST_F(Sources, ClutterIsPassedOverAndCounted) {
  write_pages();
  for (const char* path : {".hidden", ".git/config", "__MACOSX/a", "farm/a_files/frame.html",
                           "farm/photo.JPG", "farm/style.css", "farm/app.js"}) {
    write(fs::path("pages") / path, "clutter");
  }
  write("pages/farm/old_files/d.html", "no page owns this folder");
  const IndexReport report = index();
  EXPECT_EQ(report.added, 7U);
  EXPECT_EQ(report.passed_over, 7U);
  EXPECT_EQ(skips_, "");
}

TEST_F(Sources, ALinkOutOfTheSourceIsSkippedUnlessFollowed) {
  write_pages();
  write("pages-private/note", "outside");
  fs::create_symlink("../../pages-private/note", at("pages/farm/out"));
  fs::create_symlink("a.html", at("pages/farm/in"));
  EXPECT_EQ(index().added, 7U);
  EXPECT_THAT(skips_, AllOf(HasSubstr("farm/out"), HasSubstr("--follow-links")));
  EXPECT_EQ(database_.index({.paths = {at("pages")}, .follow_links = true}).added, 1U);
  EXPECT_EQ(index().skipped, 0U);
  EXPECT_THAT(ids(), Contains("pages/farm/out"));
}

TEST_F(Sources, APageThatTurnsBinaryLeavesUse) {
  write_pages();
  index();
  write("pages/farm/a.html", kBinary);
  EXPECT_EQ(index().skipped, 1U);
  EXPECT_EQ(ids().size(), 5U);
}

}  // namespace
}  // namespace sang::test
