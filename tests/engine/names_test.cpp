#include <gmock/gmock.h>

#include "engine/disk/store_reader.h"
#include "engine/queries/document_finder.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAreArray;

std::string records(const Strings& ids) {
  std::string lines;
  for (const std::string& id : ids)
    lines += R"({"id": ")" + id + R"(", "text": "wheat )" + std::to_string(lines.size()) + "\"}\n";
  return lines;
}

class Names : public Workspace {
 protected:
  Names() {
    write("data/a.jsonl", records({"site/a", "site/a/", "site/a/b", "data", "twin/"}));
    write("data/b.jsonl", records({"twin/", "b"}));
    write("data/notes/c.txt", "wheat field");
    index("data");
  }
};

TEST_F(Names, EveryCommandCallsADocumentTheSameAndTakesThatName) {
  const Strings names{"site/a",
                      "site/a/",
                      "site/a/b",
                      "data/a.jsonl/data",
                      "data/a.jsonl/twin/",
                      "data/b.jsonl/twin/",
                      "b",
                      "data/notes/c.txt"};
  Strings listed;
  for (const ListedDocument& document : database_.list().documents) listed.push_back(document.id);
  EXPECT_THAT(listed, UnorderedElementsAreArray(names));
  Strings found;
  for (const Match& match : similar({.texts = {"wheat"}})) found.push_back(match.id);
  EXPECT_THAT(found, UnorderedElementsAreArray(names));
  for (const std::string& name : names) EXPECT_EQ(database_.document(name).id, name);
}

TEST_F(Names, RemovingARecordSparesThoseWhoseIdsBeginWithIts) {
  EXPECT_EQ(database_.remove({.targets = {"site/a"}}), 1);
  EXPECT_THAT(ids(), testing::IsSupersetOf({"site/a/", "site/a/b"}));
}

TEST_F(Names, AreFoundAlikeBySeekingAndInMemory) {
  const DatabaseFolder folder(at("sang.db"));
  const StoreReader reader(folder, {});
  const Census census = Census::of(folder, reader.store());
  for (const bool in_memory : {false, true}) {
    DocumentFinder finder(reader.store(), census);
    if (in_memory) static_cast<void>(finder.all());
    const auto meant_by = [&](const std::string& target) {
      Strings found;
      for (const Entry* entry : finder.meant_by(target, /*ids_only=*/true))
        found.push_back(entry->id);
      return found;
    };
    EXPECT_THAT(meant_by("b"), ElementsAre("data/b.jsonl/b"));
    EXPECT_THAT(meant_by("data/a.jsonl/site/a/"), ElementsAre("data/a.jsonl/site/a/"));
    EXPECT_THAT(meant_by("data/b.jsonl/"), ElementsAre("data/b.jsonl/b", "data/b.jsonl/twin/"));
    EXPECT_TRUE(fails([&] { return meant_by("twin/"); }, "several", Error::Kind::usage));
    EXPECT_TRUE(fails([&] { return meant_by("a/b"); }, "nothing", Error::Kind::absent));
    EXPECT_TRUE(fails([&] { return meant_by("notes/c.txt"); }, "nothing", Error::Kind::absent));
  }
}

}  // namespace
}  // namespace sang::test
