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
      if (bytes.find(word) != std::string::npos) found.push_back(name);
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

}  // namespace
}  // namespace sang::test
