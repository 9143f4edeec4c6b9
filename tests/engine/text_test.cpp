#include <gmock/gmock.h>

#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class ReadingText : public Workspace {
 protected:
  Text text_of(const std::string& page, const AnalysisOptions& options = {}) {
    Text read;
    database_.text({.texts = {page}}, options, [&](const Text& text) { read = text; });
    return read;
  }
};

const std::string kStory =
    "<title>Rice harvest is early | The Daily</title><nav><a href=/>Horoscope</a></nav>"
    "<h1>Rice harvest is early</h1><p>Farmers in the delta began to bring in their rice two weeks "
    "before the usual date, after a warm spring and a good deal of rain.</p>";

TEST_F(ReadingText, AHeadlineThatIsTheTitleComesOnce) {
  const Text text = text_of(kStory);
  EXPECT_EQ(text.title, "Rice harvest is early");
  EXPECT_EQ(text.headline, text.title);
  EXPECT_THAT(text.text, testing::StartsWith("Farmers in the delta"));
  EXPECT_EQ(text_of("<title>Only this</title><h1>Only this</h1>").text, "Only this");
}

TEST_F(ReadingText, WholePageKeepsTheMenu) {
  EXPECT_THAT(text_of(kStory).terms, Not(Contains("horoscope")));
  const Text whole = text_of(kStory, {.whole_page = true});
  EXPECT_THAT(whole.text, HasSubstr("Horoscope"));
  EXPECT_THAT(whole.terms, Contains("horoscope"));
}

TEST_F(ReadingText, WholePageAppliesToStoredPagesWithoutReadingThem) {
  write("pages/a.html", kStory);
  write("other/b.txt", "something else");
  index();
  EXPECT_THAT(similar({.texts = {"horoscope"}}), testing::IsEmpty());
  fs::remove_all(at("pages"));
  index("other", {.analysis = {.whole_page = true}});
  EXPECT_EQ(similar({.texts = {"horoscope"}}).at(0).id, "pages/a.html");
}

TEST_F(ReadingText, NoFileBesideTheInputsIsReplaced) {
  write("pages/a.html", kStory);
  write("pages/a.txt", "mine");
  EXPECT_EQ(database_.export_text(input("pages/a.html"), {}, at("pages")), 1);
  EXPECT_EQ(read("pages/a.txt"), "mine");
  EXPECT_THAT(read("pages/a-2.txt"), HasSubstr("Rice harvest is early\nFarmers"));
}

}  // namespace
}  // namespace sang::test
