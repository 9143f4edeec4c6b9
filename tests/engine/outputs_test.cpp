#include <gtest/gtest.h>

#include <gmock/gmock.h>
#include <sys/xattr.h>

#include <fstream>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using Outputs = Workspace;
using Files = std::map<std::string, std::string>;

TEST_F(Outputs, TextFilesMirrorTheFolders) {
  write("pages/farm/a.html", page("Rice", "grows"));
  EXPECT_EQ(database_.export_text(input("pages"), {}, at("out")), 1U);
  EXPECT_EQ(files("out"), (Files{{"farm/a.txt", "Rice\ngrows\n"}}));
  EXPECT_FALSE(fs::exists(at("sang.db")));
}

TEST_F(Outputs, TextReplacesNoInputAndNoOtherOutput) {
  write("pages/a.htm", "<p>one</p>");
  write("pages/a.html", "<p>two</p>");
  write("pages/a.txt", "three");
  fs::create_directory_symlink("pages", at("alias"));
  EXPECT_EQ(database_.export_text(input("pages"), {}, at("alias")), 3U);
  EXPECT_EQ(read("pages/a.txt"), "three");
  EXPECT_EQ(files("pages").size(), 6U);
}

TEST_F(Outputs, TextReplacesNoFileOfTheUsers) {
  write("pages/mine.html", "<p>one</p>");
  write("pages/edited.html", "<p>two</p>");
  write("out/mine.txt", "notes");
  EXPECT_EQ(database_.export_text(input("pages"), {}, at("out"), context_), 2U);
  EXPECT_THAT(notes_, testing::HasSubstr("out/mine.txt"));
  std::ofstream(at("out/edited.txt"), std::ios::app) << "more";
  EXPECT_EQ(database_.export_text(input("pages"), {}, at("out")), 2U);
  EXPECT_EQ(files("out"), (Files{{"edited-2.txt", "two\n"},
                                 {"edited.txt", "two\nmore"},
                                 {"mine-2.txt", "one\n"},
                                 {"mine.txt", "notes"}}));
}

TEST_F(Outputs, TextReplacesItsOwnEarlierOutput) {
  write("pages/a.html", "<p>old</p>");
  if (setxattr(at("pages").c_str(), "user.tried", "", 0, 0) != 0)
    GTEST_SKIP() << "the temporary folder has no extended attributes";
  EXPECT_EQ(database_.export_text(input("pages"), {}, at("out")), 1U);
  write("pages/a.html", "<p>new</p>");
  EXPECT_EQ(database_.export_text(input("pages"), {}, at("out")), 1U);
  EXPECT_EQ(files("out"), (Files{{"a.txt", "new\n"}}));
}

TEST_F(Outputs, NothingIsWrittenIntoADatabase) {
  write_pages();
  index();
  EXPECT_TRUE(is_wrong_usage(
      [&] { return database_.export_text(input("pages"), {}, at("sang.db/store")); }, "database"));
  EXPECT_TRUE(
      is_wrong_usage([&] { return database_.export_vectors(at("sang.db/a.libsvm")); }, "database"));
}

TEST_F(Outputs, VectorsReplaceNoIndexedDocument) {
  write("pages/a.libsvm", "rice");
  index();
  EXPECT_TRUE(
      is_wrong_usage([&] { return database_.export_vectors(at("pages/a.libsvm")); }, "indexed"));
  EXPECT_EQ(read("pages/a.libsvm"), "rice");
}

TEST_F(Outputs, VectorsAreInLibsvmFormat) {
  write("pages/farm/a", "rice, rice, corn");
  write("pages/loose", "rice");
  index();
  EXPECT_EQ(
      database_.export_vectors(at("a.libsvm"), {.weighting = Weighting::tf, .normalize = false}),
      2U);
  EXPECT_EQ(read("a.libsvm"), "0 1:2 2:1 # pages/farm/a\n-1 1:1 # pages/loose\n");
}

}  // namespace
}  // namespace sang::test
