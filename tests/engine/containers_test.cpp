#include <gmock/gmock.h>

#include "tests/fixtures/archives.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::ThrowsMessage;

std::string record(const std::string& id, const std::string& label, const std::string& text) {
  return R"({"id": ")" + id + R"(", "label": ")" + label + R"(", "text": ")" + text + "\"}\n";
}

const std::string kFarm = record("f1", "farm", "tractor harvest wheat");
const std::string kSport = record("s1", "sport", "football goal match");
const std::string kMoreSport = record("s2", "sport", "tennis match serve");

using Containers = Workspace;

TEST_F(Containers, ARecordHasItsOwnIdAndLabel) {
  write("news.jsonl", kFarm + kSport + kMoreSport);
  EXPECT_EQ(index("news.jsonl").labels, (Counts{{"farm", 1}, {"sport", 2}}));
  EXPECT_EQ(classify("wheat harvest").label, "farm");
  const std::vector<Match> matches = similar({}, {.ids = {"s1"}});
  ASSERT_THAT(matches, SizeIs(1));
  EXPECT_EQ(matches[0].id, "s2");
}

TEST_F(Containers, WithoutAnIdARecordGoesByItsTextNotItsRow) {
  write("a.csv", "label,text\nfarm,wheat field\nsport,goal line\nsport,goal line\n");
  index("a.csv");
  const Strings before = ids();
  EXPECT_THAT(before, SizeIs(3));
  write("a.csv", "label,text\nsport,goal line\nsport,goal line\nfarm,wheat field\n");
  EXPECT_EQ(index("a.csv").unchanged, 3);
  EXPECT_EQ(ids(), before);
}

TEST_F(Containers, OneIdInTwoFilesLosesNeitherRecord) {
  write("data/a.jsonl", kFarm + kSport);
  write("data/b.jsonl", record("s1", "sport", "tennis match serve"));
  EXPECT_EQ(index("data").added, 3);
  EXPECT_THAT(ids(), testing::UnorderedElementsAre("f1", "data/a.jsonl/s1", "data/b.jsonl/s1"));
  EXPECT_THAT([&] { static_cast<void>(database_.remove({.targets = {"s1"}})); },
              ThrowsMessage<Error>(HasSubstr("several records")));
}

TEST_F(Containers, ARefreshAnswersAsAFreshDatabaseDoes) {
  write("data/a.jsonl", kFarm + kSport + kMoreSport + record("f2", "farm", "barn cow milk"));
  index("data");
  write("data/a.jsonl",
        record("f1", "farm", "tractor plough") + record("s1", "farm", "football goal match") +
            record("f2", "farm", "barn cow milk") + record("s3", "sport", "swim pool match"));
  const IndexReport report = index("data");
  EXPECT_EQ((std::array{report.added, report.updated, report.unchanged, report.missing}),
            (std::array<std::size_t, 4>{1, 2, 1, 1}));
  move("data/a.jsonl", "data/b.jsonl");
  EXPECT_EQ(index("data").updated, 4);

  const Database fresh(at("fresh.db"));
  static_cast<void>(fresh.index(input("data")));
  static_cast<void>(database_.remove({.missing = true}));
  const Input queries{.texts = {"match", "cow tractor"}};
  EXPECT_EQ(answers(database_, queries), answers(fresh, queries));
}

TEST_F(Containers, ARemovedRecordStaysOutWhenItsFileChanges) {
  write("a.jsonl", kFarm + kSport);
  index("a.jsonl");
  EXPECT_EQ(database_.remove({.targets = {"s1"}}), 1);
  write("a.jsonl", kFarm + kSport + kMoreSport);
  index("a.jsonl");
  EXPECT_THAT(ids(), ElementsAre("f1", "s2"));
  index("a.jsonl", {.restore = true});
  EXPECT_THAT(ids(), ElementsAre("f1", "s1", "s2"));
}

TEST_F(Containers, ADamagedRecordIsNamedByItsLineAndTheRestKept) {
  write("a.jsonl", kFarm + "{\"id\": \"cut\n" + kSport);
  const IndexReport report = index("a.jsonl");
  EXPECT_EQ(report.added, 2);
  EXPECT_EQ(report.skipped, 1);
  EXPECT_THAT(skips_, HasSubstr("a.jsonl, line 2"));
}

TEST_F(Containers, AnArchiveThatIsCutShortLosesNoDocumentOrLabel) {
  const std::string zip =
      zip_of({{"farm/a.txt", "wheat"}, {"farm/b.txt", "barn"}, {"sport/c.txt", "goal"}});
  write("data/p.zip", zip);
  index("data");
  for (const std::size_t size :
       {zip.find("sport/c.txt"), zip.find("farm/b.txt"), std::size_t{10}, std::size_t{0}}) {
    write("data/p.zip", zip.substr(0, size));
    notes_.clear();
    const IndexReport report = index("data");
    EXPECT_EQ(report.missing, 0) << size;
    EXPECT_EQ(report.labels, (Counts{{"farm", 2}, {"sport", 1}})) << size;
    EXPECT_THAT(notes_, HasSubstr("p.zip is damaged")) << size;
  }
  write("data/p.zip", zip_of({{"farm/a.txt", "wheat"}, {"sport/c.txt", "goal"}}));
  EXPECT_EQ(index("data").missing, 1);
}

TEST_F(Containers, ARecordThatIsNowDamagedStaysInUse) {
  write("a.jsonl", kFarm + kSport);
  index("a.jsonl");
  write("a.jsonl", kFarm + kSport.substr(0, 20));
  EXPECT_EQ(index("a.jsonl").missing, 0);
  EXPECT_THAT(ids(), ElementsAre("f1", "s1"));
}

TEST_F(Containers, AnOptionRelabelsRecordsThatHaveNotChanged) {
  write("a.jsonl", kFarm + kSport);
  index("a.jsonl");
  EXPECT_EQ(index("a.jsonl", {.label = "news"}).labels, (Counts{{"news", 2}}));
}

TEST_F(Containers, LabelsAreTrimmedAndComposed) {
  write("a.jsonl", record("1", " thể thao ", "bóng") + record("2", "the\u0302\u0309 thao", "đá"));
  EXPECT_EQ(index("a.jsonl").labels, (Counts{{"thể thao", 2}}));
}

TEST_F(Containers, LabelsThatDifferInCaseWaitToBeJoinedOrKept) {
  write("a.jsonl", kFarm + record("s0", "Sport", "golf swing") + kSport + kMoreSport);
  EXPECT_THAT([&] { index("a.jsonl"); }, ThrowsMessage<Error>(HasSubstr("--label-case join")));
  EXPECT_EQ(database_.list().total, 0);
  index("a.jsonl", {.label_case = LabelCase::join});
  EXPECT_EQ(database_.info().labels, (Counts{{"farm", 1}, {"sport", 3}}));
  index("a.jsonl", {.label_case = LabelCase::keep});
  EXPECT_EQ(database_.info().labels, (Counts{{"Sport", 1}, {"farm", 1}, {"sport", 2}}));
}

TEST_F(Containers, ALabelInAnotherCaseThanAnotherSourcesIsCaught) {
  write_pages();
  index();
  write("more/Sport/x.txt", "golf");
  EXPECT_THAT([&] { index("more"); }, ThrowsMessage<Error>(HasSubstr("letter case")));
}

TEST_F(Containers, RecordsCanBeTheTestSet) {
  write("train.jsonl", kFarm + kSport);
  write("test.tsv",
        "farm\tthe wheat harvest is late\nsport\tthe match ended with a goal\nsport\ta tractor and "
        "some wheat\n");
  index("train.jsonl");
  EXPECT_DOUBLE_EQ(database_.evaluate({.test = input("test.tsv")}).accuracy, 2.0 / 3);
}

}  // namespace
}  // namespace sang::test
