#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <gtest/gtest.h>
#include <unicode/unistr.h>

#include <random>
#include <tuple>

#include "ingest/containers/byte_stream.h"
#include "ingest/read.h"
#include "tests/fixtures/errors.h"
#include "tests/ingest/records/reading.h"

namespace sang::test {
namespace {

std::string encoded(const std::string& text, const char* charset) {
  const auto units = icu::UnicodeString::fromUTF8(text);
  std::string bytes(text.size() * 4, '\0');
  bytes.resize(units.extract(0, units.length(), bytes.data(), bytes.size(), charset));
  return bytes;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  return absl::StrReplaceAll(std::string(text), {{std::string(from), std::string(to)}});
}

TEST(Records, ProseMailAndPagesAreNotRecords) {
  for (const char* name : {"", "a.txt", "12345", "a.html"}) {
    for (const char* text :
         {"", "Comment, please\nDear sir, thank you\n", "From: a, b\nSubject: c, d\n\nHello\n",
          "<p>text,label\na,b\nc,d\n", "{\\rtf1 hello}\n", "{\"a\": 1} is an object.\nSo there.\n",
          "Lines begin with __label__x\n", "[1] A note\n", "a\tb\nc\td\ne\tf\ng\th\n"}) {
      EXPECT_FALSE(is_records(name, text)) << name << ": " << text;
    }
  }
  EXPECT_FALSE(is_records("package.json", "{\n  \"name\": \"a\"\n}\n"));
  EXPECT_FALSE(is_records("a.txt", "text,label\na,b\nc,d\n"));
}

TEST(Records, EveryFormatGivesTheSameHoweverItIsSaved) {
  const Strings expected{"[food]Un café très serré, et une crème brûlée", "[sport]Le match d’été"};
  const std::pair<const char*, std::string> files[] = {
      {"a.CSV",
       "label,text\nfood,\"Un café très serré, et une crème brûlée\"\nsport,Le match d’été\n"},
      {"a.csv", "label;text\nfood;Un café très serré, et une crème brûlée\nsport;Le match d’été\n"},
      {"a.tsv",
       "label\ttext\nfood\tUn café très serré, et une crème brûlée\nsport\tLe match d’été\n"},
      {"a.jsonl",
       "{\"label\":\"food\",\"text\":\"Un café très serré, et une crème brûlée\"}\n"
       "{\"text\":\"Le match d’été\",\"label\":\"sport\"}\n"},
      {"a.json",
       "[\n {\"label\":\"food\",\n\"text\":\"Un café très serré, et une crème brûlée\"},\n"
       "{\"text\":\"Le match d’été\",\"label\":\"sport\"}]\n"},
      {"a.train",
       "__label__food Un café très serré, et une crème brûlée\n__label__sport Le match d’été\n"}};
  for (const auto& [name, text] : files) {
    for (const std::string& bytes :
         {text, text.substr(0, text.size() - 1), "\uFEFF" + text, replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"), "\n" + replaced(text, "\n", "\n \n"),
          encoded("\uFEFF" + text, "UTF-16LE"), encoded(text, "UTF-16BE"),
          encoded(text, "windows-1252")}) {
      EXPECT_EQ(read_all(name, bytes), expected) << bytes;
      EXPECT_EQ(read_all("", bytes, {}, 1), expected) << bytes;
    }
  }
}

TEST(Records, CharsetMayShowLate) {
  const std::string text = "text\n" + repeated("plain words\n", 30000) + "the café’s owner\n";
  for (const char* charset : {"windows-1252", "UTF-16"}) {
    const Strings all = read_all("a.csv", encoded(text, charset), {}, 999);
    ASSERT_EQ(all.size(), 30001);
    EXPECT_EQ(all.back(), "the café’s owner");
  }
}

TEST(Records, SpreadsheetsAdditionsChangeNothing) {
  for (const char* text : {
           "sep=|\nlabel|text\n1|Rain all day\n2|A late goal\n",
           "My corpus\n\nlabel,text\n1,Rain all day\n2,A late goal\n",
           "Text,,\nExported:,today,\n,,\nlabel,text,\n1,Rain all day,\n,,\n2,A late goal,\n",
           "My corpus\n1,Rain all day\n2,A late goal\n",
           "My corpus,\n1,Rain all day\n2,A late goal\n",
           "Rain all day;1,0;;\nA late goal;2,0;;\n",
           ",label,text\n0,1.0,Rain all day\n1,\"2\",A late goal\n",
           "label, text\n1, \"Rain all day\"\nlabel, text\n2, A late goal,,\n",
           "label,text\n1,Rain all day\n2,A late goal\nTotal,3\n",
           "text,label\nRain all day,1\nA late goal,2\nTổng cộng:,3\n\n",
           "label,text,price\n,,(USD)\n1,Rain all day,2.5\n2,A late goal,3.5\n",
           "```csv\ntext,label\nRain all day,1\nA late goal,2\n```\n",
           "v1,v2\n1,Rain all day\n2,A late goal\n",
       }) {
    EXPECT_EQ(read_all("a.csv", text), (Strings{"[1]Rain all day", "[2]A late goal"})) << text;
  }
}

TEST(Records, OnlyTheLastRowMayBeATotal) {
  const std::string rows = "text,label\n" + repeated("total,1\n", 1500);
  EXPECT_EQ(read_all("a.csv", rows + "sum it up,2\n").size(), 1501);
  EXPECT_EQ(read_all("a.csv", rows + "Total,1500\n").size(), 1500);
}

TEST(Records, EmptyTextUnderTheHeaderIsNotUnits) {
  EXPECT_EQ(read_all("a.csv", "label,text\nx,\ny,Rain\n"), (Strings{"[x]", "[y]Rain"}));
  EXPECT_EQ(read_all("a.csv", "label,text\n1,\n2,Rain\n"), (Strings{"[1]", "[2]Rain"}));
}

TEST(Records, NamingAFieldMakesATableOfAPipeOrOfTsvCalledText) {
  const ContainerContext context{.fields = {.text_field = "2", .label_field = "1"}};
  for (const char* name : {"", "a.txt", "messages"}) {
    EXPECT_EQ(read_all(name, "x\tRain\ny\tGoal\n", context), (Strings{"[x]Rain", "[y]Goal"}));
  }
  EXPECT_EQ(read_all("", "x,Rain\ny,Goal\n", context), (Strings{"[x]Rain", "[y]Goal"}));
  for (const char* prose : {"Well, it rained\nYes, all day\n", "\tIt rained.\n\tIt stopped.\n"}) {
    EXPECT_FALSE(is_records("a.txt", prose, context.fields)) << prose;
  }
}

TEST(Records, TsvInAPipeNeedsNoHeaderIfItsLabelsRepeat) {
  const auto lines = [](const Strings& starts) {
    std::string all;
    for (const std::string& start : starts) {
      all += start + "\tIt rained for " + std::to_string(all.size()) + " days in a row\n";
    }
    return all;
  };
  EXPECT_EQ(read_all("", lines({"x", "y", "x", "y"})).at(0), "[x]It rained for 0 days in a row");
  EXPECT_FALSE(is_records("", lines({"1.", "2.", "3.", "4."})));
  EXPECT_FALSE(is_records("", lines({"-", "-", "-", "-"})));
  EXPECT_FALSE(is_records("", lines({"", "", "", ""})));
}

TEST(Records, ExcelsUnicodeTextIsATable) {
  EXPECT_EQ(read_all("a.txt", encoded("\uFEFFlabel\ttext\r\nx\tRain\r\ny\tGoal\r\n", "UTF-16LE")),
            (Strings{"[x]Rain", "[y]Goal"}));
}

TEST(Records, CommasInATableOfOneColumnAreText) {
  EXPECT_EQ(read_all("a.csv", "text\nYes, it is\n\"No, it is not\"\nWell, maybe\n"),
            (Strings{"Yes, it is", "No, it is not", "Well, maybe"}));
}

TEST(Records, QuoteInTsvIsACharacterUnlessItEnclosesACell) {
  EXPECT_EQ(read_all("a.tsv",
                     "label\ttext\na\t\"Open\nb\tplain\na\t5 inches\"\nb\t\"Hi\" she said\n"
                     "a\t\"One\n\ntwo \"\"x\"\"\"\nb\t\"\n"),
            (Strings{"[a]\"Open", "[b]plain", "[a]5 inches\"", "[b]\"Hi\" she said",
                     "[a]One\n\ntwo \"x\"", "[b]\""}));
}

TEST(Records, DamagedRowCostsOnlyItself) {
  EXPECT_EQ(read_all("a.csv",
                     "label,text\na,\"two\nlines\"\nb,\"open\na,kept\nb,\"kept, too\"\na,x,y\nb\n"
                     "a,5\" disk\n\"b\",stray\rreturn\nb,\"open again\na,last\n"),
            (Strings{"[a]two\nlines", "4: it has a quote that is not closed", "[a]kept",
                     "[b]kept, too", "7: it has 3 fields where the table has 2",
                     "8: it has 1 field where the table has 2", "[a]5\" disk", "[b]stray\rreturn",
                     "11: it has a quote that is not closed", "[a]last"}));
}

TEST(Records, DamagedJsonCostsOnlyItself) {
  EXPECT_EQ(read_all("a.jsonl", "{\"text\":\"a\n\n7\n{\"text\":\"b\"}\n{\"x\":1}\n"),
            (Strings{"1: it is not valid JSON", "3: it is not a JSON object", "b",
                     "5: it has no field \"text\""}));
  EXPECT_EQ(read_all("a.json", "[{\"text\":\"]}\\\"\"},\n{\"text\":x},\nnull,{\"text\":\"b\"}]"),
            (Strings{"]}\"", "2: it is not valid JSON", "3: it is not a JSON object", "b"}));
  EXPECT_TRUE(fails([] { return read_all("a.json", R"([{"text":"a"},)"); }, "array is closed"));
}

TEST(Records, CommentsAndFencesAroundJsonChangeNothing) {
  for (const std::string json : {"{\"text\":\"a\"}\n{\"text\":\"b\"}\n",
                                 "[\n{\"text\":\"a\"},\n// [{\n{\"text\":\"b\"}]\n"}) {
    for (const char* name : {"a.json", "a.jsonl"}) {
      EXPECT_EQ(read_all(name, "// exported today\n" + json), (Strings{"a", "b"}));
      EXPECT_EQ(read_all(name, "```json\n" + json + "```"), (Strings{"a", "b"}));
    }
  }
}

TEST(Records, LabelsMayBeNumbersListsOrMissing) {
  EXPECT_EQ(read_all("a.jsonl", R"({"text":"a","label":1}
{"text":"b","label":1.0}
{"text":"c","label":"1"}
{"text":"d","label":null}
{"text":"e","label":""}
{"text":"f","label": NaN}
{"text":"f"}
{"text":"g","label":["x",2,true]})"),
            (Strings{"[1]a", "[1]b", "[1]c", "d", "e", "f", "f", "[x][2][true]g"}));
  EXPECT_EQ(read_all("a.csv", "text,tags\na,\"['x', \"\"y's\"\"]\"\nb,[]\nc,NULL\nd,#REF!\n"),
            (Strings{"[x][y's]a", "b", "c", "d"}));
  EXPECT_EQ(read_all("a.txt", "__label__a __label__b one\ntwo __label__c\nx__label__y\n"),
            (Strings{"[a][b]one", "[c]two", "x__label__y"}));
}

TEST(Records, OddLabelDoesNotMakeTheFirstRowAHeader) {
  EXPECT_EQ(read_all("a.tsv", "n/a\tIt rained for a day\n1\tA late goal\n1\tAn own goal\n").at(0),
            "[n/a]It rained for a day");
}

TEST(Records, FileThatBreaksOffGivesItsWholeRecordsFirst) {
  const ContainerContext context;
  for (const auto& [name, text] :
       {std::pair{"a.csv", "text\nkept\ncu"}, {"a.jsonl", "{\"text\":\"kept\"}\n{"}}) {
    const auto read = [start = source_of(text)](char* buffer, std::size_t size) {
      const std::size_t count = start(buffer, size);
      return count > 0 ? count : throw Error("it is cut short");
    };
    const auto reader = open_records(name, read, context);
    Member member;
    ASSERT_TRUE(reader->next(member));
    EXPECT_EQ(member.bytes, "kept");
    EXPECT_TRUE(fails([&] { return reader->next(member); }, "cut short")) << name;
  }
}

TEST(Records, EmptyFileHasNone) {
  for (const char* name : {"a.csv", "a.jsonl"}) EXPECT_EQ(read_all(name, "\n"), Strings());
  EXPECT_EQ(read_all("a.csv", "text,label\n"), Strings());
}

TEST(Records, RecordPastTheLimitIsRefusedAndTheRestKept) {
  const std::string huge(kMaxDocumentBytes + 1, 'x');
  const Strings expected{"2: it is over the limit of 64 MiB for one record", "b"};
  for (const auto& [name, before, after] : {std::tuple{"a.csv", "text\n", "\nb\n"},
                                            {"a.jsonl", "\n{\"text\":\"", "\"}\n{\"text\":\"b\"}"},
                                            {"a.json", "[\n{\"text\":\"", R"("},{"text":"b"}])"}}) {
    EXPECT_EQ(read_all(name, before + huge + after), expected) << name;
  }
}

TEST(Records, AnyProperlyQuotedTextComesBack) {
  std::mt19937 random(1);
  const Strings parts{"a", "ệ", " ", ",", ";", "\"", "\n", "\\"};
  for (const char* delimiter : {",", ";", "\t"}) {
    std::string file = std::string("text") + delimiter + "label\n";
    Strings expected;
    for (int row = 0; row < 3000; ++row) {
      std::string text = "<";
      for (auto count = random() % 100; count > 0; --count) text += parts[random() % parts.size()];
      text += ">";
      file += '"' + replaced(text, "\"", "\"\"") + '"' + delimiter + "x\n";
      expected.push_back("[x]" + text);
    }
    EXPECT_EQ(read_all("a.csv", file, {}, 1 + random() % 5000), expected);
  }
}

TEST(Records, ARepeatedHeaderNeedsNoKnownNames) {
  const std::string first =
      "x,It rained all day long\ny,The team won at home\nx,Snow fell on the hills\n";
  const std::string second =
      "y,A late goal settled it\nx,The wind rose at night\ny,They lost the cup final\n";
  for (const std::string header : {"v1,v2\n", "kind,text\n", "group,message\n"}) {
    const Strings records = read_all("a.csv", absl::StrCat(header, first, header, second));
    ASSERT_EQ(records.size(), 6U) << header;
    EXPECT_EQ(records[0], "[x]It rained all day long");
    EXPECT_EQ(records[3], "[y]A late goal settled it");
  }
}

TEST(Records, JoinedFilesMayKeepTheirMarks) {
  const Strings both{"[x]one", "[y]two"};
  EXPECT_EQ(read_all("a.txt", "\uFEFF__label__x one\r\n\uFEFF__label__y two\r\n\x1A"), both);
  EXPECT_EQ(read_all("a.csv", "\uFEFFlabel,text\r\nx,one\r\n\uFEFFlabel,text\r\ny,two\x1A"), both);
  EXPECT_EQ(read_all("a.jsonl",
                     "\uFEFF{\"label\":\"x\",\"text\":\"one\"}\n"
                     "\uFEFF{\"label\":\"y\",\"text\":\"two\"}\n\x1A"),
            both);
}

TEST(Records, TerminalColoursAreDroppedHoweverTheFileIsCut) {
  const std::string padding = repeated("__label__y two\n", 10'000);
  const std::string line = "\x1B[01;31m\x1B[K__label__x\x1B[m\x1B[K one\n";
  for (const std::size_t step : {1, 5, 1 << 20}) {
    const Strings records = read_all("a.txt", absl::StrCat(line, padding, line), {}, step);
    EXPECT_EQ(records.front(), "[x]one");
    EXPECT_EQ(records.back(), "[x]one");
  }
  EXPECT_EQ(read_all("a.csv", "\x1B[1;4;32mlabel,text\x1B[0m\n\x1B[1;4;31mx\x1B[0m,one\n"),
            Strings{"[x]one"});
  EXPECT_EQ(read_all("a.jsonl", R"({"label":"\u001b[1mx","title":"\u001b[32mUp","text":"one"})"),
            Strings{"^Up [x]one"});
}

}  // namespace
}  // namespace sang::test
