#include <gmock/gmock.h>

#include <array>
#include <thread>

#include "sang/spreadsheet.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using Files = std::map<std::string, std::string>;

class Export : public CommandLine {
 protected:
  void export_model() {
    write_pages();
    index();
    ASSERT_EQ(run({"export", "--model", "m.sang"}).code, 0);
  }

  void index_records(const std::string& lines) {
    write("records.jsonl", lines);
    index("records.jsonl");
  }

  // Each label is told by its own word, which is "word" and a letter.
  void index_labels(const Strings& labels) {
    std::string lines;
    for (std::size_t i = 0; i < 3 * labels.size(); ++i) {
      lines += R"({"label":")" + labels[i / 3] + R"(","text":"word)" +
               static_cast<char>('a' + i / 3) + "\"}\n";
    }
    index_records(lines);
  }
};

TEST_F(Export, AModelAnswersAsItsDatabaseDidWithoutIt) {
  write_pages();
  index("pages", {.analysis = {.stemmer = "english"}});
  for (const LearnerInfo& learner : learners()) {
    ASSERT_EQ(run({"train", "--learner", learner.name}).code, 0);
    ASSERT_EQ(run({"export", "--model", "m.sang", "--include-documents"}).code, 0);
    const Outcome alone = run({"classify", "pages", "--json", "--model", "m.sang", "--db", "no"});
    EXPECT_THAT(alone.out, HasSubstr(R"("label":"farm")")) << learner.name;
    EXPECT_EQ(alone.out, run({"classify", "pages", "--json"}).out) << learner.name;
    EXPECT_FALSE(fs::exists(at("no")));
  }
}

TEST_F(Export, AModelHoldsNoTextIdPathOrRevision) {
  write_pages();
  write("pages/farm/diary.html", page("Confidential", "zanzibar zanzibar harvest nguyễn"));
  write("stoplist.txt", "the\n");
  index("pages", {.analysis = {.stopwords = at("stoplist.txt")}});
  static_cast<void>(database_.export_model(at("m.sang")));
  for (const std::string& secret :
       Strings{"onfidential", "zanzibar", "nguy", "diary", "pages", "stoplist", root_.filename(),
               read("sang.db/revision").substr(0, 8)}) {
    EXPECT_EQ(read("m.sang").find(secret), std::string::npos) << secret;
  }
}

TEST_F(Export, AModelOfNeighborsNeedsConsent) {
  write_pages();
  index();
  static_cast<void>(database_.train({.learner = "knn"}));
  EXPECT_TRUE(
      is_wrong_usage([&] { return database_.export_model(at("m.sang")); }, "--include-documents"));
  EXPECT_FALSE(fs::exists(at("m.sang")));
}

TEST_F(Export, AModelThatIsCutOrAlteredAnywhereIsRefused) {
  export_model();
  const std::string whole = read("m.sang");
  const auto modified = fs::last_write_time(at("m.sang"));
  const auto is_refused = [&](const std::string& bytes) {
    write("m.sang", bytes);
    fs::last_write_time(at("m.sang"), modified);
    return fails([&] { return TrainedModel::load(at("m.sang")); }, "m.sang");
  };
  for (std::size_t place = 0; place < whole.size(); place += 1 + place / 64) {
    std::string altered = whole;
    altered[place] ^= 1;
    ASSERT_TRUE(is_refused(altered)) << place;
    ASSERT_TRUE(is_refused(whole.substr(0, place))) << place;
  }
  EXPECT_TRUE(is_refused(whole + '\0'));
  EXPECT_FALSE(is_refused(whole));
}

TEST_F(Export, ANewerFormatIsRefusedByItsNumber) {
  export_model();
  write("m.sang", read("m.sang").replace(8, 1, 1, char{99}));
  EXPECT_TRUE(fails([&] { return TrainedModel::load(at("m.sang")); }, "format version 99"));
}

TEST_F(Export, AModelServesManyThreadsAndOutlivesItsFile) {
  export_model();
  const TrainedModel model = TrainedModel::load(at("m.sang"));
  write("m.sang", "");
  std::array<Strings, 4> answers;
  {
    std::vector<std::jthread> threads;
    threads.reserve(answers.size());
    for (Strings& labels : answers) {
      threads.emplace_back([&] {
        model.classify(input("pages"), {},
                       [&](const Prediction& each) { labels.push_back(each.label.value_or("")); });
      });
    }
  }
  for (const Strings& labels : answers)
    EXPECT_THAT(labels, ElementsAre("farm", "farm", "farm", "sport", "sport", "sport"));
}

TEST_F(Export, NothingReplacesAnIndexedFile) {
  index_labels({"farm", "sport"});
  const std::string before = read("records.jsonl");
  for (const char* what : {"--documents", "--model"}) {
    const Outcome outcome = run({"export", what, "records.jsonl"});
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, HasSubstr("indexed"));
  }
  EXPECT_EQ(read("records.jsonl"), before);
}

TEST_F(Export, VectorsAreInSparseArff) {
  write("pages/farm's/a", "rice, rice, corn");
  write("pages/loose", "rice");
  index();
  static_cast<void>(
      database_.export_vectors(at("a.arff"), {.weighting = Weighting::tf, .normalize = false}));
  EXPECT_EQ(read("a.arff"), R"(@relation sang

@attribute 'rice' numeric
@attribute 'corn' numeric
@attribute '@@class@@' {'farm\'s'}

@data
% pages/farm's/a
{0 2,1 1,2 'farm\'s'}
% pages/loose
{0 1,2 ?}
)");
}

TEST_F(Export, ArffHasAnAttributeForEachOfSeveralLabels) {
  index_records(R"({"id":"x","label":["b","a"],"text":"rice"}
{"id":"y","label":["b"],"text":"rice"})");
  static_cast<void>(database_.export_vectors(at("a.arff")));
  EXPECT_THAT(read("a.arff"), HasSubstr("'@@class@@b' {0,1}\n\n@data\n% x\n{0 1,1 1,2 1}\n"
                                        "% y\n{0 1,2 1}\n"));
}

TEST_F(Export, DocumentsAreReadBackWithTheSameIdsLabelsTitlesAndTerms) {
  write_pages();
  write("pages/farm/markup.html", page("Tags", "write &lt;script&gt;hidden&lt;/script&gt; so"));
  write("pages/farm/plain.txt", "one two three four five six seven\n\neight nine ten");
  index();
  ASSERT_EQ(run({"export", "--documents", "all.jsonl"}).code, 0);
  ASSERT_EQ(run({"index", "all.jsonl", "--db", "copy"}).code, 0);
  const std::string original = run({"similar", "--all", "--json"}).out;
  EXPECT_THAT(original, HasSubstr("pages/farm/a.html"));
  EXPECT_EQ(run({"similar", "--all", "--json", "--db", "copy"}).out, original);
}

TEST_F(Export, AHeadingThatServesAsTheTitleIsWrittenAsOne) {
  write("pages/heading.html", "<p>words before it</p><h1>Bóng đá</h1><p>after \"it\"</p>");
  index();
  EXPECT_EQ(database_.export_documents(at("a.jsonl")), 1U);
  EXPECT_THAT(
      read("a.jsonl"),
      HasSubstr(R"("title":"Bóng đá","url":null,"text":"words before it\n\nafter \"it\""})"));
}

TEST_F(Export, CopiesReplaceNothingAndAreMadeOnce) {
  index_labels({"farm", "sport"});
  write("new/1/x.txt", "worda");
  write("new/2/x.txt", "worda worda");
  write("new/odd", "unheard");
  write("out/farm/x.txt", "mine");
  for (int time = 0; time < 2; ++time) {
    ASSERT_EQ(run({"classify", "new", "--text", "wordb", "--copy-to", "out"}).code, 0);
    EXPECT_EQ(files("out"), (Files{{"farm/x.txt", "mine"},
                                   {"farm/x-2.txt", "worda"},
                                   {"farm/x-3.txt", "worda worda"},
                                   {"sport/text.txt", "wordb"},
                                   {"unlabeled/odd", "unheard"}}));
  }
}

TEST_F(Export, ALabelOrAnIdIsOneHarmlessName) {
  index_labels({"../up", "a/b", "a_b", ".."});
  write("new.jsonl", R"({"id":"../../1","text":"worda"}
{"id":"2","text":"wordb"}
{"id":"3","text":"wordc"}
{"id":"4","text":"wordd"})");
  ASSERT_EQ(run({"classify", "new.jsonl", "--copy-to", "out"}).code, 0);
  EXPECT_THAT(files("out"), ElementsAre(Key("_../4.txt"), Key("_.._up/_.._.._1.txt"),
                                        Key("a_b-2/2.txt"), Key("a_b/3.txt")));
}

TEST_F(Export, ALabelStaysTextInASpreadsheet) {
  index_labels({"-1+2", "=A1"});
  EXPECT_THAT(run({"classify", "--text", "worda"}).out, HasSubstr("\t'-1+2\t"));
  EXPECT_THAT(run({"classify", "--text", "wordb"}).out, Not(HasSubstr("\t=")));
  EXPECT_FALSE(needs_text_mark("-1.5"));
  EXPECT_EQ(without_text_mark("''=A1"), "'=A1");
  EXPECT_EQ(without_text_mark("'tis"), "'tis");
}

}  // namespace
}  // namespace sang::test
