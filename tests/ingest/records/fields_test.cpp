#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <tuple>

#include "tests/fixtures/errors.h"
#include "tests/ingest/records/reading.h"

namespace sang::test {
namespace {

// `header`, and 40 rows in which # is the row's number and % is a or b.
std::string table(const std::string& header, std::string_view pattern) {
  std::string all = header + "\n";
  for (int row = 1; row <= 40; ++row) {
    for (const char c : pattern) {
      all += c == '#' ? std::to_string(row) : std::string(1, c == '%' ? "ab"[row % 2] : c);
    }
    all += '\n';
  }
  return all;
}

std::string first(const std::string& csv, const ContainerContext& context = {}) {
  return read_all("a.csv", csv, context).at(0);
}

TEST(RecordFields, AreKnownByNameInEnglishAndVietnamese) {
  for (const char* header :
       {"ID,Title,URL,Category,Content", "Mã,Tiêu đề,Liên kết,CHỦ ĐỀ,Nội dung",
        "_id,tieu_de,link,Nha\u0303n,noiDung", "doc_id,headline,page_url,label_name,reviewText"}) {
    EXPECT_EQ(first(table(header, "7#,T#,u/#,%,w#")), "#71 ^T1 @u/1 [b]w1") << header;
  }
}

TEST(RecordFields, AreKnownByContent) {
  const std::string row = "#,doc-#,%,2024-01-0#,http://a.example/#,it was a long day for # of us";
  for (const char* header : {"", "p,q,r,s,t,u", "0,1,2,3,4,5"}) {
    EXPECT_EQ(first(table(header, row)),
              "#doc-1 @http://a.example/1 [b]it was a long day for 1 of us");
  }
}

TEST(RecordFields, NestedKeysAreFound) {
  EXPECT_EQ(read_all("a.jsonl", R"({"id":7,"text":["a","b"],"meta":{"label":"x"}})"),
            Strings{"#7 [x]a\nb"});
}

TEST(RecordFields, OneNoteSaysWhichWereTaken) {
  Strings notes;
  first(table("My corpus\nid,text,,", "7#,w#,%,"),
        {.note = [&](std::string_view note) { notes.emplace_back(note); }});
  EXPECT_EQ(notes, Strings{"a.csv: the text is \"text\", the label column 3, the id \"id\"; the "
                           "table begins at line 2."});
}

TEST(RecordFields, LabelsAreSplitWhereTheirPartsRecur) {
  std::string notes;
  EXPECT_EQ(read_all("a.csv",
                     "text,tags\nu,\"grain, wheat\"\nv,\"grain, corn\"\nw,oil\nx,oil|ship\ny,R;D\n",
                     {.note = [&](std::string_view note) { notes += note; }}),
            (Strings{"[grain][wheat]u", "[grain][corn]v", "[oil]w", "[oil][ship]x", "[R;D]y"}));
  EXPECT_NE(notes.find("several labels"), std::string::npos);
  EXPECT_EQ(first("text,label\nu,\"Arts, Culture\"\nv,\"Arts, Culture\"\nw,Sport\n"),
            "[Arts, Culture]u");
  EXPECT_EQ(first("text;label\nu;1,5\nv;2,5\nw;1\n"), "[1,5]u");
}

TEST(RecordFields, SpilledCellsAreNoFieldAndAreTold) {
  std::string notes;
  const ContainerContext context{.note = [&](std::string_view note) { notes += note; }};
  EXPECT_EQ(read_all("a.csv",
                     "v1,v2,,,\nham,Go on home,,,\nspam,Free entry,,,\nham,Ok then, see you,,\n"
                     "spam,Win cash now,,,\n",
                     context),
            (Strings{"[ham]Go on home", "[spam]Free entry", "[ham]Ok then, see you",
                     "[spam]Win cash now"}));
  EXPECT_NE(notes.find("line 4 has cells past the last column"), std::string::npos);
  EXPECT_EQ(read_all("a.csv", table("text,label,", "w#,%,") + "x,a,odd\n", context).back(), "[a]x");
  EXPECT_NE(notes.find("left out"), std::string::npos);
}

TEST(RecordFields, IdsAndProseAreNoLabelsAndARowNumberIsNoId) {
  EXPECT_EQ(first(table("n,text", "#,w#")), "w1");
  EXPECT_EQ(first(table("class,text", "9#,w#")), "w1");
  EXPECT_EQ(first(table("topic,text", "what we spoke of on day #,w#")), "w1");
}

TEST(RecordFields, HeadlinesAloneAreTheText) {
  EXPECT_EQ(first(table("title,kind", "Goal number #,%")), "[b]Goal number 1");
}

TEST(RecordFields, DoubtAsksForTheOption) {
  const std::string labels = table("text,label,category", "w#,%,x%");
  EXPECT_TRUE(is_wrong_usage([&] { return first(labels); },
                             "\"label\" or \"category\". Say which with --label-field"));
  EXPECT_EQ(first(labels, {.wants_labels = false}), "w1");
  EXPECT_TRUE(is_wrong_usage([] { return first(table("text,body", "v#,w#")); }, "--text-field"));
  EXPECT_TRUE(is_wrong_usage([] { return first(table("", "%,one day in #,two days in #")); },
                             "column 2 or column 3"));
  EXPECT_TRUE(fails([] { return first(table("x,z", "#,#.5")); }, "none of its fields holds text"));
}

TEST(RecordFields, OptionsOverruleByNameOrNumber) {
  const std::string csv = table("n,text,body,label,Thể loại", "#,v#,w#,%,x%");
  EXPECT_EQ(first(csv, {.fields = {"BODY", "the_loai", "n"}}), "#1 [xb]w1");
  EXPECT_EQ(first(csv, {.fields = {"2", "4", ""}}), "[b]v1");
  EXPECT_TRUE(is_wrong_usage([&] { return first(csv, {.fields = {"txt", "", ""}}); },
                             R"(no field "txt". Give --text-field one of: "n", "text", "body")"));
}

TEST(RecordFields, CorporaAreReadWithNoOptions) {
  const char* root = std::getenv("SANG_DATA");
  if (root == nullptr) GTEST_SKIP() << "Set SANG_DATA to the folder of unpacked corpora.";
  for (const auto& [name, count, start] : {std::tuple{"r8/test.tsv", 2189, "[trade]asian"},
                                           {"reuters90/test.jsonl", 3019, "#0009603 [trade]"},
                                           {"tables/cheese-disease.test.tsv", 196, "[2]"}}) {
    std::ifstream file(std::string(root) + "/" + name);
    if (!file) continue;
    const Strings all = read_all(name, std::string(std::istreambuf_iterator<char>(file), {}));
    ASSERT_EQ(all.size(), count);
    EXPECT_TRUE(all.front().starts_with(start)) << name;
  }
}

}  // namespace
}  // namespace sang::test
