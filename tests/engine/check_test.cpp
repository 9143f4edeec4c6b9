#include "engine/disk/store_writer.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

// Faults under sound checksums, as a bug would leave them. tests/durability damages the files.
class Check : public Workspace {
 protected:
  void SetUp() override {
    write_pages();
    index();
    static_cast<void>(database_.label({{"pages/farm/a.html", Strings{"sport"}}}));
    ASSERT_EQ(database_.check().documents, 6U);
  }

  testing::AssertionResult finds(std::string_view fault, void (*damage)(Batch&, Entry&)) {
    {
      const DatabaseFolder folder(at("sang.db"));
      StoreWriter writer(folder, {});
      Entry entry = writer.store().entry("pages/farm/b.html").value_or(Entry());
      Batch batch(writer.store().analysis());
      damage(batch, entry);
      writer.finish(batch);
    }
    return fails([&] { return database_.check(); }, fault, Error::Kind::system);
  }
};

TEST_F(Check, RebuildsADamagedModelThatIsInUse) {
  ASSERT_EQ(classify("goal").label, "sport");
  std::filesystem::remove(at("sang.db/model.snapshot"));
  write("sang.db/model.snapshot", "something else, and no snapshot at all");
  ASSERT_EQ(database_.check().repairs.size(), 1U);
  EXPECT_TRUE(std::filesystem::exists(at("sang.db/model.snapshot")));
}

TEST_F(Check, FindsALostText) {
  EXPECT_TRUE(finds("the text of pages/farm/b.html is lost",
                    [](Batch& batch, Entry& entry) { batch.erase_content(entry.row); }));
}

TEST_F(Check, FindsATextThatIsNobodys) {
  EXPECT_TRUE(finds("belongs to no document",
                    [](Batch& batch, Entry& entry) { batch.erase_entry(entry.id); }));
}

TEST_F(Check, FindsAVectorThatCannotBeRead) {
  EXPECT_TRUE(finds("the vector of pages/farm/b.html",
                    [](Batch& batch, Entry& entry) { batch.put_vector(entry.row, "x"); }));
}

TEST_F(Check, FindsTwoDocumentsInOneRow) {
  EXPECT_TRUE(finds("one text between them", [](Batch& batch, Entry& entry) {
    entry.id += ".copy";
    batch.put(entry);
  }));
}

TEST_F(Check, FindsALostSource) {
  EXPECT_TRUE(
      finds("its source is lost", [](Batch& batch, Entry&) { batch.erase_source("pages"); }));
}

TEST_F(Check, FindsAGapInTheJournal) {
  EXPECT_TRUE(finds("the journal", [](Batch& batch, Entry&) { batch.push_journal(2, {}); }));
}

}  // namespace
}  // namespace sang::test
