#include <gmock/gmock.h>

#include <future>

#include "engine/disk/database_folder.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::HasSubstr;

class Snapshots : public Workspace {
 protected:
  void SetUp() override {
    write_pages();
    index();
    expected_ = answers(database_, queries_);
  }

  std::string learner_after_a_change() {
    write("pages/farm/more", read("pages/farm/more") + " oats");
    index();
    notes_.clear();
    EXPECT_EQ(classify("oats").label, "farm");
    return notes_;
  }

  const Input queries_{.texts = {"rice harvest", "bóng đá"}};
  const Strings snapshots_{"sang.db/model.snapshot", "sang.db/search.snapshot"};
  std::string expected_;
};

TEST_F(Snapshots, MappedOnesAnswerAsBuiltOnes) {
  EXPECT_EQ(answers(database_, queries_, context_), expected_);
  EXPECT_EQ(notes_, "");
}

TEST_F(Snapshots, DamagedOnesAreRebuilt) {
  for (const std::string& file : snapshots_) {
    for (std::size_t eighth = 0; eighth < 8; ++eighth) {
      std::string bytes = read(file);
      bytes.at(bytes.size() * eighth / 8) ^= 0x10;
      write(file, bytes);
      notes_.clear();
      EXPECT_EQ(answers(database_, queries_, context_), expected_);
      EXPECT_THAT(notes_, HasSubstr("damaged"));
    }
  }
}

TEST_F(Snapshots, TruncatedOrDeletedOnesAreRebuilt) {
  for (const std::string& file : snapshots_) {
    const std::size_t whole = fs::file_size(at(file));
    for (const std::size_t size : {whole - 1, whole / 2, std::size_t{3}, std::size_t{0}}) {
      fs::resize_file(at(file), size);
      EXPECT_EQ(answers(database_, queries_), expected_);
      EXPECT_EQ(fs::file_size(at(file)), whole);
    }
    fs::remove(at(file));
    EXPECT_EQ(answers(database_, queries_), expected_);
  }
}

TEST_F(Snapshots, OneThatCannotBeWrittenIsBuiltInMemory) {
  for (const std::string& file : snapshots_) {
    fs::remove(at(file));
    write(file + "/in the way", "");
  }
  EXPECT_EQ(answers(database_, queries_, context_), expected_);
  EXPECT_THAT(notes_, HasSubstr("cannot write"));
}

TEST_F(Snapshots, BesideAWriterReadersUseTheLastOneAndSaySo) {
  write("pages/farm/d.html", "oats");
  index();
  {
    const Descriptor writer =
        DatabaseFolder(at("sang.db")).lock(DatabaseFolder::Lock::exclusive, {});
    EXPECT_EQ(answers(database_, queries_, context_), expected_);
    EXPECT_THAT(notes_, HasSubstr("another process is writing"));
  }
  EXPECT_EQ(database_.info().documents, 7U);
}

TEST_F(Snapshots, ReadersSeeWholeCommitsWhileAWriterRuns) {
  auto writer = std::async(std::launch::async, [&] {
    for (int i = 0; i < 10; ++i) {
      const std::string number = std::to_string(i);
      static_cast<void>(
          database_.index({.texts = {"rice " + number, "corn " + number}}, {.label = "farm"}));
    }
  });
  do {
    EXPECT_EQ(database_.info().documents % 2, 0U);
    EXPECT_EQ(classify("goal").label, "sport");
  } while (writer.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready);
  writer.get();
  EXPECT_EQ(database_.info().documents, 26U);
}

TEST_F(Snapshots, AutomaticRetrainingRepeatsTheLastOptions) {
  const TrainOptions options{.learner = "nb",
                             .settings = {{"alpha", "2"}},
                             .vectors = {.weighting = Weighting::binary, .pairs = false}};
  static_cast<void>(database_.train(options));
  EXPECT_THAT(learner_after_a_change(), HasSubstr("trained nb"));
  const std::string automatic = answers(database_, queries_);
  static_cast<void>(database_.train(options));
  EXPECT_EQ(answers(database_, queries_), automatic);
}

TEST_F(Snapshots, ATypedTrainStartsFromTheDefaults) {
  static_cast<void>(database_.train({.learner = "nb", .vectors = {.pairs = false}}));
  EXPECT_EQ(database_.train().learner, "auto");
  EXPECT_EQ(answers(database_, queries_), expected_);
}

TEST_F(Snapshots, AFailedTrainKeepsTheLastOptions) {
  static_cast<void>(database_.train({.learner = "knn"}));
  EXPECT_TRUE(
      fails([&] { return database_.train({.vectors = {.min_df = Threshold{99}}}); }, "--min-df"));
  EXPECT_THAT(learner_after_a_change(), HasSubstr("trained knn"));
}

TEST_F(Snapshots, EvalChangesNothing) {
  write("pages/farm/d.html", "oats");
  index();
  const auto before = files("sang.db");
  EXPECT_EQ(database_.evaluate({.test = input("pages")}).accuracy, 1);
  EXPECT_EQ(database_.evaluate({.train = TrainOptions{.learner = "nb"}}).documents, 7U);
  EXPECT_TRUE(files("sang.db") == before);
}

}  // namespace
}  // namespace sang::test
