#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/labels/label_editor.h"
#include "engine/queries/stored_corpus.h"
#include "tests/fixtures/errors.h"
#include "tests/fixtures/process.h"

namespace sang::test {
namespace {

using testing::HasSubstr;

class Label : public CommandLine {
 protected:
  Label() {
    write_pages();
    index();
  }

  void label(Strings arguments) {
    arguments.insert(arguments.begin(), "label");
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
  }

  [[nodiscard]] Counts counts() const { return database_.info().labels; }

  const Counts by_folder_{{"farm", 3}, {"sport", 3}};
  const Counts one_news_{{"farm", 2}, {"news", 1}, {"sport", 3}};
};

TEST_F(Label, WinsOverTheFolderUntilItIsCleared) {
  EXPECT_EQ(counts(), by_folder_);
  label({"news", "pages/farm/a.html"});
  EXPECT_EQ(counts(), one_news_);
  EXPECT_EQ(index().labels, one_news_);
  label({"--clear", "pages"});
  EXPECT_EQ(counts(), by_folder_);
}

TEST_F(Label, MayBeSeveralOrNoneAndKeepsAKnownSpelling) {
  label({"SPORT", "--also", "news", "pages/farm"});
  label({"unlabeled", "pages/sport/a.html"});
  EXPECT_EQ(counts(), (Counts{{"news", 3}, {"sport", 5}}));
}

TEST_F(Label, OneWrongIdChangesNothing) {
  EXPECT_EQ(run({"label", "news", "pages/farm/a.html", "pages/typo"}).code, 1);
  EXPECT_EQ(run({"label", " ", "pages/farm/a.html"}).code, 2);
  EXPECT_EQ(counts(), by_folder_);
}

TEST_F(Label, SurvivesEditsAndMovesAndCanStillBeUndone) {
  label({"news", "pages/farm/a.html"});
  write("pages/farm/a.html", page("Edited", "other words"));
  EXPECT_EQ(index().labels, one_news_);
  move("pages/farm/a.html", "pages/sport/z.html");
  EXPECT_EQ(index().labels, one_news_);
  move("pages", "elsewhere");
  EXPECT_EQ(index("elsewhere").labels, one_news_);
  label({"--undo"});
  EXPECT_EQ(counts(), (Counts{{"farm", 2}, {"sport", 4}}));
}

TEST_F(Label, OfARecordSurvivesChangesToItsFile) {
  write("r.csv", "id,text,label\nr1,rice grows,old\nr2,corn grows,old\n");
  index("r.csv");
  label({"new", "r1"});
  write("r.csv", "id,text,label\nr3,oats grow,old\nr2,corn grows,old\nr1,rice grows,old\n");
  const IndexReport report = index("r.csv");
  EXPECT_EQ(report.labels, (Counts{{"new", 1}, {"old", 2}}));
  EXPECT_EQ(report.unchanged, 2U);
}

TEST_F(Label, ThatHasLostItsDocumentIsNamedAndComesBackWithIt) {
  label({"news", "pages/farm/a.html"});
  move("pages/farm/a.html", "away.html");
  index();
  EXPECT_THAT(notes_, HasSubstr("\"news\" has lost its document, pages/farm/a.html"));
  EXPECT_TRUE(is_wrong_usage([&] { return database_.remove({.missing = true}); }, "--force"));
  move("away.html", "pages/farm/back.html");
  EXPECT_EQ(index().labels, one_news_);
}

class Renumbering : public Label, public testing::WithParamInterface<bool> {
 protected:
  // Numbers these texts from 1, as files or as rows, and indexes them.
  IndexReport number(const Strings& texts) {
    fs::remove_all(at("n"));
    std::string rows = "id,text\n";
    for (std::size_t i = 1; i <= texts.size(); ++i) {
      rows += fmt::format("{},{}\n", i, texts[i - 1]);
      if (!GetParam()) write("n/" + std::to_string(i), texts[i - 1]);
    }
    if (GetParam()) write("n/r.csv", rows);
    notes_.clear();
    const IndexReport report = index("n");
    EXPECT_THAT(database_.check().repairs, testing::IsEmpty());
    return report;
  }

  static std::string id(int number) { return (GetParam() ? "" : "n/") + std::to_string(number); }

  // The text of each document that has this label.
  [[nodiscard]] Strings texts(const std::string& label) const {
    Strings found;
    for (const auto& document : database_.list({.label = label}).documents)
      found.push_back(document.title);
    return found;
  }
};

TEST_P(Renumbering, LabelsStayWithTheirTexts) {
  number({"rice", "goal", "vote", "rain"});
  label({"food", id(1)});
  label({"news", id(3)});
  for (const Strings& order : {Strings{"new", "rice", "goal", "vote", "rain"},
                               {"new", "vote", "goal", "rice", "rain"},
                               {"vote", "goal", "rice", "rain"}}) {
    number(order);
    EXPECT_EQ(texts("food"), Strings{"rice"});
    EXPECT_EQ(texts("news"), Strings{"vote"});
    EXPECT_THAT(notes_, testing::Not(HasSubstr("lost")));
  }
  label({"--undo"});
  EXPECT_EQ(counts(), (Counts{{"farm", 3}, {"food", 1}, {"sport", 3}}));
}

TEST_P(Renumbering, ALabelIsNotHandedToTheDocumentThatTakesItsId) {
  number({"rice", "goal", "vote"});
  label({"food", id(1)});
  number({"goal", "vote"});
  EXPECT_EQ(counts(), by_folder_);
  EXPECT_THAT(notes_, HasSubstr("\"food\" has lost its document"));
  number({"goal", "vote", "rice"});
  EXPECT_EQ(texts("food"), Strings{"rice"});
}

TEST_P(Renumbering, ARemovedTextStaysOutAndNoOther) {
  number({"rice", "secret", "vote"});
  EXPECT_EQ(database_.remove({.targets = {id(2)}}), 1);
  EXPECT_EQ(number({"rice", "new", "secret", "vote"}).unlabeled, 3);
  EXPECT_THAT(similar({.texts = {"secret"}}), testing::IsEmpty());
}

TEST_P(Renumbering, ACopyBeforeAnEditBringsBackNoRemovedTextAndIsNamed) {
  number({"rice", "secret"});
  label({"food", id(1)});
  EXPECT_EQ(database_.remove({.targets = {id(2)}}), 1);
  EXPECT_EQ(number({"rice edited", "secret edited", "rice", "secret"}).unlabeled, 1);
  EXPECT_EQ(texts("food"), Strings{"rice"});
  EXPECT_THAT(notes_, HasSubstr("went with the old text"));
  EXPECT_THAT(similar({.texts = {"secret"}}), testing::IsEmpty());
}

TEST_P(Renumbering, AnEditBesideACopyKeepsItsLabel) {
  number({"rice", "goal"});
  label({"food", id(1)});
  number({"goal", "goal"});
  EXPECT_EQ(texts("food"), Strings{"goal"});
}

INSTANTIATE_TEST_SUITE_P(FilesAndRows, Renumbering, testing::Bool());

TEST_F(Label, WithItsToneInTheOtherPlaceIsTheSame) {
  label({"Sức khoẻ", "pages/farm/a.html"});
  label({"Sức khỏe", "pages/farm/b.html"});
  EXPECT_EQ(counts().at("Sức khoẻ"), 2);
  write("more/Sức khỏe/a.txt", "vaccine");
  EXPECT_TRUE(is_wrong_usage([&] { return index("more"); }, "--label-case join"));
  label({"--rename", "Sức khỏe", "Y tế"});
  EXPECT_EQ(counts().at("Y tế"), 2);
}

TEST_F(Label, FindsAFileWhoseNameIsDecomposed) {
  write("pages/The\u0302\u0309/a.txt", "goal");
  index();
  label({"news", "pages/Th\u1EC3/a.txt"});
  EXPECT_EQ(counts().at("news"), 1);
}

TEST_F(Label, OfTwoWordsIsToldToGoInQuotes) {
  EXPECT_THAT(run({"label", "Kinh", "doanh", "pages/farm"}).err, HasSubstr("in quotes"));
}

TEST_F(Label, IsRemovedOnlyByForce) {
  label({"news", "pages/farm/a.html"});
  EXPECT_THAT(run({"remove", "pages/farm"}).err, HasSubstr("--force"));
  EXPECT_EQ(counts(), one_news_);
  EXPECT_EQ(run({"remove", "pages/farm", "--force"}).code, 0);
  EXPECT_EQ(index("pages", {.restore = true}).labels, by_folder_);
}

TEST_F(Label, RenamingMergesAndHoldsForLaterFiles) {
  label({"farm", "pages/sport/a.html"});
  label({"--rename", "farm", "land"});
  write("pages/farm/d.html", page("Later", "barley"));
  EXPECT_EQ(index().labels, (Counts{{"land", 5}, {"sport", 2}}));
  label({"--rename", "land", "sport"});
  EXPECT_EQ(counts(), (Counts{{"sport", 7}}));
  label({"--undo"});
  EXPECT_EQ(counts(), (Counts{{"land", 5}, {"sport", 2}}));
  label({"--rename", "land", "farm"});
  EXPECT_EQ(counts(), (Counts{{"farm", 5}, {"sport", 2}}));
  EXPECT_EQ(run({"label", "--rename", "land", "x"}).code, 1);
}

TEST_F(Label, UndoGoesBackOneChangeAtATime) {
  label({"news", "pages/farm/a.html"});
  label({"all", "pages"});
  label({"all", "pages"});
  label({"--clear", "pages"});
  for (const Counts& expected : {Counts{{"all", 6}}, one_news_, by_folder_}) {
    label({"--undo"});
    EXPECT_EQ(counts(), expected);
  }
  EXPECT_TRUE(fails([&] { return database_.undo_label(); }, "no change"));
}

TEST_F(Label, ComesFromATableAsASpreadsheetSavesIt) {
  for (const std::string table :
       {"id\tsuggestion\tlabel\npages/farm/a.html\tx\tnews\npages/farm/b.html\tx\t\n",
        "\xEF\xBB\xBFMy notes;;\r\nLabel;Title;ID\r\n news "
        ";\"a;\r\nb\";pages/farm/a.html\r\n;;\r\n",
        "sep=,\nid,label\npages/farm/a.html,news\npages/farm/b.html,#N/A\n"}) {
    write("t.csv", table);
    label({"--from", "t.csv"});
    EXPECT_EQ(counts(), one_news_) << table;
    label({"--undo"});
  }
}

TEST_F(Label, OurOwnTableIsReadBackWithoutItsMarks) {
  write("r.csv", "id,text,label\n=1,rice grows,@a\n=2,corn grows,@a\n");
  index("r.csv");
  write("t.tsv", "id\tlabel\n'=1\t'=b\n'=2\t['x', 'y']\n");
  label({"--from", "t.tsv"});
  EXPECT_EQ(counts(), (Counts{{"=b", 1}, {"farm", 3}, {"sport", 3}, {"x", 1}, {"y", 1}}));
}

TEST_F(Label, ATableIsNeverGuessedAt) {
  write("t.csv", "id,suggestion\npages/farm/a.html,news\n");
  EXPECT_THAT(run({"label", "--from", "t.csv"}).err, HasSubstr("id and label"));
  write("t.csv", "id,label\npages/farm/a.html,news\npages/farm/a.html,other\n");
  EXPECT_THAT(run({"label", "--from", "t.csv"}).err, HasSubstr("line 3"));
  EXPECT_EQ(counts(), by_folder_);

  write("t.csv", "id,label\npages/farm/a.html,news\ntypo,news\npages/sport,news\n");
  const Outcome outcome = run({"label", "--from", "t.csv", "--json"});
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.out, HasSubstr(R"("changed":1,"unchanged":0,"skipped":2)"));
  EXPECT_EQ(counts(), one_news_);
}

TEST_F(Label, FromAClusterIsMarkedInTheCorpusUntilTheUserGivesIt) {
  const auto from_clusters = [&] {
    const DatabaseFolder folder(at("sang.db"));
    const StoredCorpus corpus = StoredCorpus::load(
        folder, folder.lock(DatabaseFolder::Lock::shared, {}), {.unlabeled = false}, {});
    Strings found;
    for (std::size_t row = 0; row < corpus.counts.size(); ++row) {
      if (corpus.counts.is_guessed(row)) found.push_back(corpus.entries[row].id);
    }
    return found;
  };
  {
    LabelEditor editor(at("sang.db"), context_);
    const Entry* entry = editor.documents().with_id("pages/farm/b.html");
    const GivenLabels given{{"topic"}, GivenLabels::Origin::cluster};
    EXPECT_EQ(editor.apply({.given = {{entry, given}}}).changed, 1U);
  }
  label({"--rename", "topic", "news"});
  EXPECT_EQ(from_clusters(), Strings{"pages/farm/b.html"});
  label({"news", "pages/farm/b.html"});
  EXPECT_EQ(from_clusters(), Strings{});
}

}  // namespace
}  // namespace sang::test
