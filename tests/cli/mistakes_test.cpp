#include <gmock/gmock.h>
#include <unistd.h>

#include "engine/disk/database_folder.h"
#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using testing::HasSubstr;

class Mistakes : public CommandLine {
 protected:
  void SetUp() override { write_pages(); }

  void expect(const Strings& arguments, int code, const Strings& words) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, code) << outcome.err;
    EXPECT_THAT(outcome.err, testing::StartsWith("sang: "));
    for (const std::string& word : words) EXPECT_THAT(outcome.err, HasSubstr(word));
    if (code == 1 || code == 2) {
      EXPECT_EQ(outcome.out, "");
    }
  }
};

TEST_F(Mistakes, WrongUsageExitsWithTwo) {
  index();
  expect({}, 2, {"index"});
  expect({"sift"}, 2, {"sift", "--help"});
  expect({"index"}, 2, {"folder"});
  expect({"remove"}, 2, {"--missing"});
  expect({"info", "--colour"}, 2, {"--colour", "sang info --help"});
  expect({"info", "--threads", "0"}, 2, {"--threads"});
  expect({"train", "--learner", "oracle"}, 2, {"oracle", "svm"});
  expect({"train", "--set", "c"}, 2, {"KEY=VALUE"});
  expect({"train", "--min-df", "0.5"}, 2, {"--min-df", "5%"});
  expect({"similar", "--all", "-k", "-1"}, 2, {"-k"});
  expect({"similar", "--all", "--metric", "minkowski:0"}, 2, {"--metric"});
  expect({"classify", "pages", "--min-probability", "2"}, 2, {"from 0 to 1"});
  expect({"export", "--vectors", "a.doc"}, 2, {".libsvm"});
}

TEST_F(Mistakes, AMissingOrEmptyFolderMakesNoDatabase) {
  fs::create_directory(at("empty"));
  expect({"index", "pagse"}, 1, {"pagse", "Check the path"});
  expect({"index", "empty"}, 1, {"empty", "no documents", "Put pages"});
  expect({"index", "pages", "--stopwords", "absent"}, 1, {"--stopwords", "absent"});
  EXPECT_FALSE(fs::exists(at("sang.db")));
}

TEST_F(Mistakes, NoDatabaseSaysHowToMakeOne) {
  expect({"classify", "pages"}, 1, {"sang.db", "sang index"});
}

TEST_F(Mistakes, OneLabelIsNotEnoughToClassify) {
  index("pages", {.label = "news"});
  expect({"classify", "pages"}, 1, {"one label (news)", "subfolder"});
}

TEST_F(Mistakes, ABinaryPageIsSkipped) {
  write("pages/farm/bad.html", kBinary);
  expect({"index", "pages", "--quiet"}, 3, {"pages/farm/bad.html", "binary"});
  EXPECT_EQ(ids().size(), 6U);
  const Outcome classified = run({"classify", "pages", "--json"});
  EXPECT_EQ(classified.code, 3);
  EXPECT_EQ(split(classified.out).size(), 6U);
}

TEST_F(Mistakes, UnreadablePagesAreSkipped) {
  fs::create_symlink("nowhere", at("pages/farm/dangling.html"));
  write("pages/farm/huge.html", "");
  fs::resize_file(at("pages/farm/huge.html"), 65 << 20);
  Strings causes{"dangling.html: it is a broken link", "huge.html: it is over the limit"};
  if (geteuid() != 0) {  // Root may read anything.
    write("pages/farm/locked.html", "locked");
    fs::permissions(at("pages/farm/locked.html"), fs::perms::none);
    causes.emplace_back("locked.html: permission denied");
  }
  expect({"index", "pages"}, 3, causes);
  EXPECT_EQ(ids().size(), 6U);
}

TEST_F(Mistakes, ALinkLoopIsNamedAndReadOnce) {
  fs::create_directory_symlink("..", at("pages/farm/up"));
  fs::create_symlink("self", at("pages/farm/self"));
  expect({"index", "pages"}, 3, {"pages/farm/up", "loop", "pages/farm/self"});
  EXPECT_EQ(ids().size(), 6U);
}

TEST_F(Mistakes, ADatabaseInsideTheFolderIsLeftOut) {
  expect({"index", "pages", "--db", "pages/in.db"}, 0, {"6 added"});
  expect({"index", "pages", "--db", "pages/in.db"}, 0, {"pages/in.db", "left out", "0 added"});
}

TEST_F(Mistakes, ABusyDatabaseIsNamedAndStillAnswers) {
  index();
  static_cast<void>(database_.train());
  const Descriptor writer = DatabaseFolder(at("sang.db")).lock(DatabaseFolder::Lock::exclusive, {});
  expect({"index", "pages"}, 1, {"sang.db is busy", "Try again"});
  EXPECT_EQ(run({"classify", "pages"}).code, 0);
}

TEST_F(Mistakes, SomeOtherFolderOrFileIsNotMadeADatabase) {
  write("photos/cat", "cat");
  expect({"index", "pages", "--db", "photos"}, 1, {"photos is not a sang database", "--db"});
  expect({"index", "pages", "--db", "photos/cat"}, 1, {"not a sang database"});
  EXPECT_EQ(files("photos"), (std::map<std::string, std::string>{{"cat", "cat"}}));
}

TEST_F(Mistakes, ANewerDatabaseIsNotTouched) {
  write("sang.db/SANG-DATABASE", "sang database, format 999\n");
  expect({"index", "pages"}, 1, {"format 999", "newer"});
  EXPECT_EQ(files("sang.db").size(), 1U);
}

TEST_F(Mistakes, ThresholdsThatLeaveNoTermsSayWhatToChange) {
  index();
  expect({"train", "--min-df", "7"}, 1, {"--min-df", "--max-df"});
  expect({"similar", "--all", "--max-df", "1%"}, 1, {"--min-df", "--max-df"});
}

}  // namespace
}  // namespace sang::test
