#include <gmock/gmock.h>

#include <set>

#include "engine/evaluation/sites.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Evaluating : public Workspace {
 protected:
  // Page `i` of a label is in the folder, and on the host, of site `i % 4`.
  void write_label(const std::string& label, std::size_t count, const std::string& extra = "") {
    for (std::size_t i = 0; i < count; ++i) {
      const std::string site = "site" + std::to_string(i % 4);
      std::string html = random_page(label, random_) + extra;
      html.append("<link rel=canonical href='https://").append(site).append(".example/'>");
      write(fs::path("pages") / label / site / (std::to_string(i) + ".html"), html);
    }
  }
  void index_topics(std::size_t each = 20) {
    write_label("farm", each);
    write_label("sport", each);
    index();
  }
  Evaluation evaluate(const EvaluateOptions& options = {}) {
    notes_.clear();
    return database_.evaluate(options, context_);
  }
  static std::set<std::size_t> folds_with(const Evaluation& result, const std::string& in_id) {
    std::set<std::size_t> folds;
    for (const Verdict& verdict : result.verdicts) {
      if (verdict.id.contains(in_id)) folds.insert(verdict.fold);
    }
    return folds;
  }

  std::mt19937 random_{1};
};

TEST_F(Evaluating, TenFoldsTestEveryDocumentOnce) {
  index_topics();
  const Evaluation result = evaluate();
  std::set<std::string> tested;
  for (const Verdict& verdict : result.verdicts) {
    tested.insert(verdict.id);
    EXPECT_THAT(verdict.id, HasSubstr(verdict.truth()));
  }
  EXPECT_EQ(tested.size(), 40U);
  EXPECT_EQ(result.documents, 40U);
  EXPECT_EQ(folds_with(result, "farm").size(), 10U);
  EXPECT_GT(result.accuracy, 0.85);
  EXPECT_EQ(notes_, "");
}

TEST_F(Evaluating, ShuffledLabelsGiveChance) {
  for (int i = 0; i < 300; ++i) {
    // Words of its own let a model learn each document by heart.
    const std::string name = "page" + std::to_string(i);
    write(fs::path("pages") / (random_() % 2 == 0 ? "a" : "b") / (name + ".html"),
          random_page(i % 2 == 0 ? "farm" : "sport", random_).append("<h1>").append(name));
  }
  index();
  EXPECT_NEAR(evaluate({.folds = 5}).accuracy, 0.5, 0.1);
  EXPECT_GT(evaluate({.on_train = true, .train = TrainOptions{.tune = false}}).accuracy, 0.9);
  EXPECT_THAT(notes_, HasSubstr("flatters"));
}

TEST_F(Evaluating, ThreadsChangeNoVerdict) {
  index_topics();
  const Evaluation one = database_.evaluate({}, {.threads = 1});
  const Evaluation many = database_.evaluate({}, {.threads = 4});
  for (std::size_t i = 0; i < one.documents; ++i) {
    EXPECT_EQ(one.verdicts[i].id, many.verdicts[i].id);
    EXPECT_EQ(one.verdicts[i].probability, many.verdicts[i].probability);
  }
}

TEST_F(Evaluating, CopiesStayInOneFold) {
  for (const char* name : {"farm/copy1", "farm/copy2", "farm/copy3", "sport/copy4"})
    write(fs::path("pages") / name, "the same few words");
  index_topics();
  EXPECT_EQ(folds_with(evaluate(), "copy").size(), 1U);
}

TEST_F(Evaluating, ASiteStaysInOneFold) {
  index_topics();
  EXPECT_GT(folds_with(evaluate(), "site2").size(), 1U);
  for (const Grouping grouping : {Grouping::host, Grouping::folder}) {
    const Evaluation result = evaluate({.group = grouping});
    EXPECT_EQ(result.folds, 4U);
    EXPECT_EQ(folds_with(result, "site2").size(), 1U);
    EXPECT_EQ(evaluate({.split = 70, .group = grouping}).documents, 10U);
  }
}

TEST_F(Evaluating, ACopyJoinsTwoSitesButAnEmptyPageDoesNot) {
  for (const char* site : {"site0", "site1"}) write(fs::path("pages/farm") / site / "copy", "oats");
  for (const char* site : {"site2", "site3"})
    write(fs::path("pages/farm") / site / "empty.html", page("", ""));
  index_topics();
  EXPECT_EQ(evaluate({.group = Grouping::folder}).folds, 3U);
  EXPECT_THAT(notes_, HasSubstr("count as one: site0, site1."));
}

TEST_F(Evaluating, ASplitHoldsOutItsShareOfEachLabel) {
  write_label("art", 5);
  index_topics();
  const Evaluation result = evaluate({.split = 80});
  ASSERT_EQ(result.labels.size(), 3U);
  EXPECT_EQ(result.labels[0].support, 1U);
  EXPECT_EQ(result.labels[1].support, 4U);
}

TEST_F(Evaluating, ALabelMayHaveFewerDocumentsThanFolds) {
  write_label("art", 1);
  write_label("law", 3);
  index_topics();
  const Evaluation result = evaluate();
  EXPECT_EQ(result.documents, 44U);
  EXPECT_EQ(result.labels[0].recall, 0);
  EXPECT_THAT(notes_, HasSubstr("rough figures: art, law"));
  EXPECT_THAT(notes_, HasSubstr("never learned when they are tested: art."));
}

TEST_F(Evaluating, TellsOfATermThatGivesALabelAway) {
  write_label("news", 12, "<p>reuters</p>");
  index_topics();
  EXPECT_THAT(evaluate().notes,
              testing::Contains(HasSubstr("\"reuters\" for news (in 12 of its 12")));
}

TEST_F(Evaluating, TellsOfTestDocumentsThatRepeatTrainingOnes) {
  index_topics();
  write("held/farm/new.html", random_page("farm", random_));
  evaluate({.test = input("held")});
  EXPECT_THAT(notes_, Not(HasSubstr("repeat")));
  write("held/farm/old.html", read("pages/farm/site0/0.html") + "<!-- saved again -->");
  evaluate({.test = input("held")});
  EXPECT_THAT(notes_, HasSubstr("1 of the 2 test documents repeat"));
}

TEST_F(Evaluating, EveryLearnerGetsTheSameFolds) {
  index_topics();
  const std::vector<Evaluation> results = database_.compare_learners({.folds = 3});
  ASSERT_EQ(results.size(), learners().size());
  for (const Evaluation& result : results)
    EXPECT_EQ(folds_with(result, "farm/site1/5."), folds_with(results[0], "farm/site1/5."));
  EXPECT_EQ(results.back().learner, learners().back().name);
}

TEST_F(Evaluating, UsesTheOptionsOfTheLastTraining) {
  index_topics();
  static_cast<void>(database_.train({.learner = "knn"}));
  EXPECT_EQ(evaluate().learner, "knn");
}

TEST_F(Evaluating, RefusesWhatCannotBeDone) {
  write_pages();
  index();
  EXPECT_EQ(evaluate().folds, 6U);
  EXPECT_TRUE(is_wrong_usage([&] { return evaluate({.folds = 3, .split = 50}); }, "only one"));
  EXPECT_TRUE(is_wrong_usage([&] { return evaluate({.split = 0.8}); }, "such as 80"));
  EXPECT_TRUE(fails([&] { return evaluate({.group = Grouping::host}); }, "no URL"));
  EXPECT_TRUE(fails([&] { return evaluate({.group = Grouping::folder}); }, "LABEL/SITE"));
}

TEST(Sites, AreNamedByHostOrByTheFolderBelowTheLabel) {
  EXPECT_EQ(host_of("https://me@WWW.Example.org:8080/a?b=//c"), "example.org");
  EXPECT_EQ(host_of("/go?to=http://example.org"), "");
  EXPECT_EQ(site_folder("pages/Course/texas/cs/1.html", "course"), "texas");
  EXPECT_EQ(site_folder("pages/course/1.html", "course"), "");
  EXPECT_EQ(site_folder("crawl/texas/1.html", "course"), "texas");
}

}  // namespace
}  // namespace sang::test
