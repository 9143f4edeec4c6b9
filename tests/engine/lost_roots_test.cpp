#include <gmock/gmock.h>

#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using LostRoot = Workspace;

TEST_F(LostRoot, ASubfolderKeepsItsLabelUnderARenamedOrMovedRoot) {
  write_pages();
  index();
  const Counts both{{"farm", 3}, {"sport", 3}};
  move("pages", "elsewhere/pages");
  EXPECT_EQ(index("elsewhere/pages/sport").unchanged, 3);
  move("elsewhere/pages", "articles");
  EXPECT_EQ(index("articles/sport").updated, 3);
  EXPECT_EQ(database_.list().labels, both);
  EXPECT_EQ(index("articles").labels, both);
  EXPECT_EQ(database_.list().total, 6);
}

TEST_F(LostRoot, ARenamedRootKeepsItsOptions) {
  write_pages();
  index("pages", {.label = "news"});
  move("pages", "articles");
  EXPECT_EQ(index("articles").labels, (Counts{{"news", 6}}));
}

TEST_F(LostRoot, AFolderBesideItsPartsIsASourceOfItsOwn) {
  write_pages();
  index();
  move("pages", "home");
  write("home/other/health/a.txt", "doctor nurse");
  EXPECT_EQ(index("home/other").labels, (Counts{{"health", 1}}));
}

}  // namespace
}  // namespace sang::test
