#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "tests/fixtures/datasets.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::HasSubstr;

// Four topics, whose documents are named for them: 0-0.txt, 1-1.txt, …
class FewLabels : public Workspace {
 protected:
  static std::string name(unsigned number) {
    return std::to_string(number % 4) + "-" + std::to_string(number) + ".txt";
  }
  static std::string topic_of(const std::string& id) {
    return "t" + id.substr(id.rfind('/') + 1, 1);
  }

  void index_topics(unsigned documents, unsigned labeled) {
    for (unsigned i = 0; i < documents; ++i)
      write("pages/" + (i < labeled ? topic_of(name(i)) : "unlabeled") + "/" + name(i),
            topic_text(i % 4, random_));
    for (unsigned i = 0; i < 200; ++i)
      write("test/" + topic_of(name(i)) + "/" + name(i), topic_text(i % 4, random_));
    index();
  }

  Evaluation evaluate(const TrainOptions& options) {
    return database_.evaluate({.test = input("test"), .train = options}, context_);
  }

  std::mt19937 random_{1};
};

TEST_F(FewLabels, EveryMethodGainsFromTheUnlabeledDocuments) {
  index_topics(400, 12);
  for (const std::optional<Semi> semi :
       {std::optional<Semi>(), {Semi::em}, {Semi::self}, {Semi::co}}) {
    const Evaluation found = evaluate({.semi = semi});
    EXPECT_GT(found.accuracy, 0.95);
    EXPECT_GT(found.accuracy, found.accuracy_without_unlabeled.value() + 0.03);
  }
  EXPECT_EQ(evaluate({.semi = Semi::none}).accuracy_without_unlabeled, std::nullopt);
}

TEST_F(FewLabels, GuessesAreNeitherStoredNorScored) {
  index_topics(400, 12);
  const TrainReport report = database_.train({}, context_);
  EXPECT_EQ(report.semi, "em");
  EXPECT_EQ(report.documents, 12U);
  EXPECT_THAT(notes_, HasSubstr("388 unlabeled"));
  EXPECT_EQ(database_.info().labeled, 12U);
  EXPECT_EQ(database_.evaluate({.folds = 3}).documents, 12U);
}

TEST_F(FewLabels, TheModelDoesNotDependOnTheThreads) {
  index_topics(200, 12);
  static_cast<void>(database_.train({}, {.threads = 1}));
  const std::string serial = answers(database_, input("test"));
  static_cast<void>(database_.train({}, {.threads = 2}));
  EXPECT_TRUE(serial == answers(database_, input("test")));
}

TEST_F(FewLabels, TheSettingsLimitHowManyGuessesAreTaken) {
  index_topics(400, 12);
  const TrainOptions once{.settings = {{"rounds", "1"}, {"per-round", "4"}, {"threshold", "1"}},
                          .semi = Semi::self};
  const Evaluation found = evaluate(once);
  EXPECT_NEAR(found.accuracy, found.accuracy_without_unlabeled.value(), 0.03);
  EXPECT_TRUE(is_wrong_usage(
      [&] { return evaluate({.settings = {{"rounds", "0"}}, .semi = Semi::co}); }, "rounds"));
  EXPECT_TRUE(
      is_wrong_usage([&] { return evaluate({.semi = Semi::co, .views = "body,links"}); }, "links"));
}

TEST_F(FewLabels, AFieldOfRecordsIsASecondViewAndIsReadWhenClassifying) {
  std::string lines;
  for (unsigned i = 0; i < 200; ++i) {
    nlohmann::json record{{"text", topic_text(i % 2, random_)},
                          {"notes", i % 2 == 0 ? "even so" : "odd indeed"}};
    if (i < 6) record["label"] = std::to_string(i % 2);
    lines += record.dump() + "\n";
  }
  write("records.jsonl", lines);
  write("new.jsonl", R"({"text": "zebra crossing ahead now", "notes": "odd indeed"})"
                     "\n");
  index("records.jsonl");
  static_cast<void>(database_.train({.semi = Semi::co, .views = "text,notes"}));
  std::optional<std::string> label;
  database_.classify(input("new.jsonl"), {}, [&](const Prediction& found) { label = found.label; });
  EXPECT_EQ(label, "1");
  EXPECT_TRUE(is_wrong_usage(
      [&] { return database_.train({.semi = Semi::co, .views = "text,nope"}); }, "notes"));
}

// Pages of a label share no word with the unlabeled ones, only what links call them.
TEST_F(FewLabels, AnchorTextCarriesALabelFromPageToPage) {
  std::string menu = "<html><body>";
  for (unsigned i = 0; i < 40; ++i) {
    const std::string path =
        (i < 4 ? "t" + std::to_string(i % 2) : "unlabeled") + "/" + std::to_string(i) + ".html";
    write("pages/" + path,
          page("", i < 4 ? "seed" + std::to_string(i) : topic_text(i % 2, random_)));
    menu += "<p><a href='../" + path + "#top'>" + (i % 2 == 0 ? "course" : "staff") + "</a>";
  }
  write("pages/unlabeled/menu.html", menu);
  index();
  static_cast<void>(database_.train({.semi = Semi::co, .views = "body,links"}));
  for (const unsigned topic : {0, 1})
    EXPECT_EQ(classify(topic_text(topic, random_) + topic_text(topic, random_)).label,
              "t" + std::to_string(topic));
}

TEST_F(FewLabels, ReviewBeginsWithEveryTopic) {
  index_topics(200, 0);
  std::set<std::string> topics;
  for (const Finding& finding : database_.review({.next = 6})) {
    topics.insert(topic_of(finding.id));
    EXPECT_EQ(finding.suggestion, std::nullopt);
    EXPECT_THAT(finding.excerpt + finding.title, HasSubstr("common"));
  }
  EXPECT_EQ(topics.size(), 4U);
}

TEST_F(FewLabels, LabelsFromClustersAreNotHeldOutAndCanStillBeAskedFor) {
  index_topics(200, 0);
  for (const Cluster& cluster : database_.cluster({.k = 4}).clusters)
    static_cast<void>(
        database_.label_clusters({cluster.number}, {"c" + std::to_string(cluster.number)}));
  EXPECT_EQ(database_.train().held_out_accuracy, std::nullopt);
  EXPECT_EQ(database_.review({.next = 3}).size(), 3U);
}

TEST_F(FewLabels, ReviewAsksOnlyForWhatIsNew) {
  index_topics(48, 40);
  write("pages/unlabeled/copy-of-labeled.txt", read("pages/t0/0-0.txt"));
  write("pages/unlabeled/0-copy.txt", read("pages/unlabeled/0-44.txt") + " more");
  write("pages/unlabeled/empty.txt", "");
  index();
  const std::vector<Finding> findings = database_.review({.next = 25});
  EXPECT_EQ(findings.size(), 8U);
  for (const Finding& finding : findings) EXPECT_EQ(finding.suggestion, topic_of(finding.id));
}

TEST_F(FewLabels, ReviewFindsWrongLabelsAndCopiesThatDisagree) {
  index_topics(200, 200);
  write("pages/t1/2-wrong.txt", read("pages/t2/2-2.txt") + " more");
  write("pages/t3/3-copy.txt", read("pages/t3/3-3.txt"));
  index();
  const Finding error = database_.review({.errors = true}).at(0);
  EXPECT_THAT(error.id, testing::AnyOf("pages/t1/2-wrong.txt", "pages/t2/2-2.txt"));
  std::map<std::string, std::pair<std::size_t, bool>> copies;
  for (const Finding& each : database_.review({.duplicates = true}))
    copies[each.id] = {each.group, each.disagrees};
  const decltype(copies) expected{{"pages/t1/2-wrong.txt", {1, true}},
                                  {"pages/t2/2-2.txt", {1, true}},
                                  {"pages/t3/3-3.txt", {2, false}},
                                  {"pages/t3/3-copy.txt", {2, false}}};
  EXPECT_EQ(copies, expected);
}

}  // namespace
}  // namespace sang::test
