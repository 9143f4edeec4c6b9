#include <gtest/gtest.h>

#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

const Strings kTopics{"farm", "sport", "art", "unlabeled"};

class Determinism : public Workspace {
 protected:
  void add_pages(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      const std::string& topic = kTopics[i % kTopics.size()];
      write(new_path(topic), random_page(topic, random_));
    }
  }

  void change_something() {
    const auto all = files(pages_);
    const fs::path file = pages_ / std::next(all.begin(), random_() % all.size())->first;
    const fs::path other = pages_ / std::next(all.begin(), random_() % all.size())->first;
    const std::string& topic = kTopics[random_() % kTopics.size()];
    const fs::path unused = new_path(topic);
    switch (random_() % 8) {
      case 0:
        return write(unused, random_page(topic, random_));
      case 1:
        return write(file, random_page(topic, random_));
      case 2:
        return write(unused, read(file));
      case 3:
        return move(file, unused);
      case 4:
        return move(file, other);
      case 5:
        return move(file.parent_path(), pages_ / topic / unused.filename());
      case 6:
        fs::remove(at(file));
        return;
      default:
        move(pages_, unused.filename() / "pages");
        pages_ = unused.filename() / "pages";
    }
  }

  Database fresh(const Context& context = {}) {
    Database database(at("fresh-" + std::to_string(++names_)));
    static_cast<void>(database.index(input(pages_), {}, context));
    return database;
  }

  fs::path new_path(const std::string& topic) {
    return pages_ / topic / std::to_string(random_() % 4) / ("n" + std::to_string(++names_));
  }

  std::mt19937 random_{1};
  int names_ = 0;
  fs::path pages_ = "pages";
  Input queries_{.texts = {random_page("farm", random_), random_page("art", random_), "việc1"}};
};

TEST_F(Determinism, ARefreshedDatabaseAnswersAsAFreshOne) {
  add_pages(48);
  index();
  for (int round = 0; round < 25; ++round) {
    for (std::size_t left = 1 + random_() % 4; left > 0; --left) change_something();
    index(pages_);
    if (round % 7 == 6) static_cast<void>(database_.remove({.missing = true}));
    ASSERT_EQ(answers(database_, queries_), answers(fresh(), queries_)) << "round " << round;
  }
}

TEST_F(Determinism, NoAnswerDependsOnTheThreads) {
  add_pages(700);
  Strings expected;
  for (const unsigned threads : {1, 2, 7}) {
    const Context context{.threads = threads};
    const Database database = fresh(context);
    Strings found;
    for (const LearnerInfo& learner : learners()) {
      static_cast<void>(database.train({.learner = learner.name}, context));
      found.push_back(answers(database, queries_, context));
    }
    if (expected.empty()) expected = found;
    EXPECT_TRUE(found == expected) << threads << " threads";
  }
}

TEST_F(Determinism, NothingIsLearnedFromNamesOrOrder) {
  add_pages(40);
  index();
  const Prediction before = classify(queries_.texts[0]);
  for (const auto& [name, bytes] : files("pages")) {
    const fs::path file = fs::path("pages") / name;
    move(file, file.parent_path() / ("zebra " + std::to_string(random_())));
  }
  fs::remove_all(at("sang.db"));
  index();
  EXPECT_EQ(classify(queries_.texts[0]).probability, before.probability);
  EXPECT_EQ(classify("zebra").label, std::nullopt);
}

}  // namespace
}  // namespace sang::test
