#include <gmock/gmock.h>

#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class ReadingInput : public CommandLine {
 protected:
  void SetUp() override {
    write_pages();
    index();
  }
};

TEST_F(ReadingInput, AFieldOptionIsGivenOnce) {
  write("a.csv", "text,x,y\nrice,a,b\n");
  const Outcome outcome = run({"index", "a.csv", "--label-field", "x", "--label-field", "y"});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("--label-field: it is given twice"));
}

TEST_F(ReadingInput, OneNoteNamesDocumentsWithNoText) {
  EXPECT_THAT(notes_, Not(HasSubstr("no text")));
  write("pages/farm/app.html", "<html><title>App</title><script>run()</script></html>");
  write("pages/farm/empty.docx", "");
  write("pages/farm/short.txt", "rice");
  EXPECT_THAT(run({"index", "pages"}).err,
              HasSubstr("2 documents have no text: pages/farm/app.html; pages/farm/empty.docx."));
}

TEST_F(ReadingInput, ARecordsPredictionHasItsLine) {
  write("a.csv", "text,n\n\"rice\nfield\",1\ngoal,2\n");
  EXPECT_THAT(split(run({"classify", "a.csv", "--json"}).out),
              ElementsAre(HasSubstr("\"line\":2"), HasSubstr("\"line\":4")));
  EXPECT_THAT(split(run({"classify", "a.csv"}).out),
              ElementsAre(HasSubstr("\tline\t"), HasSubstr("\t2\t"), HasSubstr("\t4\t")));
  EXPECT_THAT(run({"classify", "--text", "rice", "--json"}).out, Not(HasSubstr("\"line\"")));
}

TEST_F(ReadingInput, CopiesAreNotReadAgain) {
  write("new/a.txt", "rice");
  write("new/outer/b.txt", "goal");
  const Outcome first = run({"classify", "new", "--copy-to", "./new/out/"});
  EXPECT_EQ(split(first.out).size(), 3);
  EXPECT_EQ(run({"classify", "new", "--copy-to", "./new/out/"}).out, first.out);
}

TEST_F(ReadingInput, TermsAreBuiltOnlyIfWanted) {
  Text read;
  database_.text_without_terms({.texts = {"rice field"}}, {},
                               [&](const Text& text) { read = text; });
  EXPECT_EQ(read.text, "rice field");
  EXPECT_TRUE(read.terms.empty());
}

}  // namespace
}  // namespace sang::test
