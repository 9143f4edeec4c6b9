#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using Console = CommandLine;

TEST_F(Console, EveryCommandHasAnExampleInItsHelp) {
  const Outcome help = run({"--help"});
  EXPECT_EQ(help.code, 0);
  EXPECT_THAT(help.out, HasSubstr("Example"));
  const Strings lines = split(help.out.substr(help.out.find("Commands:")));
  Strings commands;
  for (std::size_t i = 1; !lines.at(i).empty(); ++i) {
    if (lines[i][2] != ' ') commands.push_back(lines[i].substr(2, lines[i].find(' ', 2) - 2));
  }
  EXPECT_THAT(commands, testing::IsSupersetOf({"index", "train", "classify", "similar", "eval",
                                               "text", "info", "remove", "export"}));
  for (const std::string& command : commands) {
    const Outcome outcome = run({command, "--help"});
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("Examples?:\n  sang " + command));
    for (const char* option : {"--db", "--threads", "--json", "--quiet"})
      EXPECT_THAT(outcome.out, HasSubstr(option));
  }
}

TEST_F(Console, ResultsAreTsvInAPipeAndNotesGoToStderr) {
  write_pages();
  const Outcome outcome = run({"index", "pages"});
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.out, "label\tdocuments\nfarm\t3\nsport\t3\n");
  EXPECT_THAT(outcome.err, HasSubstr("6 added"));
  EXPECT_EQ(run({"classify", "pages", "--quiet"}).err, "");
}

TEST_F(Console, TheOptionWinsOverTheEnvironmentForTheDatabase) {
  write_pages();
  const Launch launch{.environment = {"SANG_DB=env.db"}};
  run({"index", "pages", "--db", "option.db"}, launch);
  EXPECT_TRUE(fs::exists(at("option.db")));
  EXPECT_FALSE(fs::exists(at("env.db")));
  run({"index", "pages"}, launch);
  EXPECT_TRUE(fs::exists(at("env.db")));
}

TEST_F(Console, TsvCellsThatLookLikeFormulasAreDefused) {
  for (const char* label : {"=1+1", "@SUM(A1)", "+cmd", "-1", "a\tb"})
    write(fs::path("pages") / label / "a", label);
  EXPECT_EQ(run({"index", "pages"}).out,
            "label\tdocuments\n'+cmd\t1\n-1\t1\n'=1+1\t1\n'@SUM(A1)\t1\na b\t1\n");
}

TEST_F(Console, EscapesInTitlesAndNamesNeverReachTheTerminal) {
  write("pages/\x1B[2Jfarm/a.html",
        "<meta charset=utf-8>" + page("Rice \x1B[31mred \u009B2J", "rice"));
  write("pages/\x1B[2Jbad", kBinary);
  for (const Strings& command :
       {Strings{"index", "pages"}, {"similar", "--text", "rice"}, {"text", "pages"}, {"info"}}) {
    const Outcome outcome = run(command, {.terminal_width = 200});
    EXPECT_THAT(outcome.out, HasSubstr("farm"));
    EXPECT_THAT(outcome.out + outcome.err,
                Not(testing::AnyOf(HasSubstr("\x1B"), HasSubstr("\u009B"))));
  }
}

TEST_F(Console, TablesAlignVietnameseOnATerminal) {
  for (const char* label : {"news", "thể thao", "日本"})
    write(fs::path("pages") / label / "a", label);
  EXPECT_EQ(run({"index", "pages"}, {.terminal_width = 80}).out,
            "label     documents\n"
            "news              1\n"
            "thể thao          1\n"
            "日本              1\n");
}

TEST_F(Console, CombiningTonesTakeNoColumn) {
  write_pages();
  index();
  write("viet", "rice");
  write("vie\u0323\u0302t", "rice");
  const Strings rows =
      split(run({"classify", "viet", "vie\u0323\u0302t"}, {.terminal_width = 80}).out);
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[1].substr(rows[1].find(' ')), rows[2].substr(rows[2].find(' ')));
}

TEST_F(Console, LongTitlesAreCutToTheTerminal) {
  write("pages/a", page(std::string(150, 'x'), "rice"));
  index();
  const Strings rows = split(run({"similar", "--text", "rice"}, {.terminal_width = 60}).out);
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_THAT(rows[1], HasSubstr("x…"));
  EXPECT_LE(rows[1].size(), 62U);  // The ellipsis takes three bytes.
}

TEST_F(Console, AClosedPipeEndsItQuietly) {
  write("long.txt", std::string(1 << 20, 'x'));
  Process process(root_, {"text", "long.txt"});
  process.close_stdout();
  const Outcome outcome = process.finish();
  EXPECT_EQ(outcome.err, "");
  EXPECT_TRUE(outcome.signal == SIGPIPE || outcome.code == 1);
}

TEST_F(Console, CtrlCStopsCleanlyAndRunningAgainResumes) {
  // Naming the skipped files overfills the pipe, which holds the program in the middle of its work.
  const std::size_t count = sysconf(_SC_PAGESIZE) / 16;
  std::mt19937 random(1);
  for (std::size_t i = 0; i < count; ++i) {
    const std::string topic = i % 2 == 0 ? "farm" : "sport";
    const std::string name = fs::path("pages") / topic / std::to_string(i);
    write(name + "a", random_page(topic, random));
    write(name + "b", kBinary);
  }
  Process process(root_, {"index", "pages", "--threads", "1"});
  process.wait_for_stderr();
  process.interrupt();
  const Outcome stopped = process.finish();
  EXPECT_EQ(stopped.signal, SIGINT);
  EXPECT_THAT(stopped.err, HasSubstr("Nothing is lost"));

  const IndexReport resumed = index();
  EXPECT_GT(resumed.unchanged, 0U);
  EXPECT_GT(resumed.added, 0U);
  EXPECT_EQ(resumed.added + resumed.unchanged, count);
  const Database fresh(at("fresh.db"));
  static_cast<void>(fresh.index(input("pages")));
  EXPECT_EQ(answers(database_, {.texts = {"farm1"}}), answers(fresh, {.texts = {"farm1"}}));
}

}  // namespace
}  // namespace sang::test
