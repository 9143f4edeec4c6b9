#include <gmock/gmock.h>

#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class Erasure : public Workspace {
 protected:
  Strings files_with(const std::string& word) {
    Strings found;
    for (const auto& [name, bytes] : files("sang.db")) {
      if (bytes.contains(word)) found.push_back(name);
    }
    return found;
  }
};

TEST_F(Erasure, NoFileHoldsAWordOfARemovedDocumentOrOfItsEarlierVersion) {
  // So many that one erasure is too little to be tidied away.
  for (int i = 0; i < 60; ++i)
    write("pages/farm/" + std::to_string(i), "wheat " + std::to_string(i));
  write("pages/sport/secret.txt", "qzxjvkw goal");
  index();
  write("pages/sport/secret.txt", "wkvjxzq goal again");
  index();
  EXPECT_EQ(classify("goal").label, "sport");
  EXPECT_THAT(similar({.texts = {"goal"}}), SizeIs(1));
  EXPECT_THAT(similar({.texts = {"goal"}}, {.vectors = {.pairs = false}}), SizeIs(1));
  ASSERT_THAT(files_with("qzxjvkw"), Not(IsEmpty()));
  ASSERT_THAT(files_with("wkvjxzq"), Not(IsEmpty()));

  EXPECT_EQ(database_.remove({.targets = {"pages/sport/secret.txt"}}), 1);
  EXPECT_THAT(files_with("qzxjvkw"), IsEmpty());
  EXPECT_THAT(files_with("wkvjxzq"), IsEmpty());
  EXPECT_THAT(ids(), SizeIs(60));
}

TEST_F(Erasure, ASnapshotThatWasBeingMadeMeanwhileIsNotKept) {
  write_pages();
  write("pages/sport/secret.txt", "qzxjvkw goal");
  index();
  std::size_t removed = 0;
  Context context;
  context.on_progress = [&](std::string_view stage, std::size_t, std::size_t) {
    if (stage == "preparing to search")
      removed += Database(at("sang.db")).remove({.targets = {"pages/sport/secret.txt"}});
  };
  static_cast<void>(database_.info(context));
  ASSERT_EQ(removed, 1);
  EXPECT_THAT(files_with("qzxjvkw"), IsEmpty());
}

TEST_F(Erasure, AnEarlierTitleGoesThoughItsDocumentHasMovedFarSince) {
  for (const char* folder : {"a", "m", "z"}) {
    for (int i = 0; i < 30; ++i)
      write(std::string("pages/") + folder + "/" + std::to_string(i), folder + std::to_string(i));
    if (*folder == 'a') write("pages/a/secret.html", page("qzxjvkw", "goal"));
    index();
  }
  move("pages/a/secret.html", "pages/z/secret.html");
  index();
  ASSERT_THAT(files_with("qzxjvkw"), Not(IsEmpty()));
  EXPECT_EQ(database_.remove({.targets = {"pages/z/secret.html"}}), 1);
  EXPECT_THAT(files_with("qzxjvkw"), IsEmpty());
  EXPECT_THAT(ids(), SizeIs(90));
}

}  // namespace
}  // namespace sang::test
