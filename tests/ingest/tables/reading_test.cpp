#include <gmock/gmock.h>

#include "ingest/containers/byte_stream.h"
#include "ingest/records/records.h"
#include "ingest/records/text_stream.h"
#include "ingest/tables/numbers.h"
#include "tests/fixtures/errors.h"

namespace sang::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Each row as "values | text | label", or else its damage.
class TableFiles : public testing::Test {
 protected:
  std::vector<std::string> rows(std::string_view name, std::string_view bytes) {
    context_.note = [&](std::string_view note) { notes_ += note; };
    notes_.clear();
    const auto reader = open_records(name, source_of(bytes), context_);
    std::vector<std::string> rows;
    for (Member row; reader->next(row);) {
      const std::string label = row.labels && !row.labels->empty() ? row.labels->front() : "";
      rows.push_back(row.damage.empty() ? title_of_cells(row.cells) + "|" + row.bytes + "|" + label
                                        : row.damage);
    }
    return rows;
  }

  ContainerContext context_;
  std::string notes_;
};

TEST_F(TableFiles, ArffHasQuotesCommentsAndMissingValues) {
  EXPECT_THAT(rows("a.arff",
                   "% about\n@RELATION r\n@Attribute 'the note' STRING\n@attribute size Real\n"
                   "@attribute color { red, 'dark, blue', % so far\n '?' }\n"
                   "@attribute class{hid,hId}\n@DATA\n"
                   "'it\\'s 5%', 1.5e2, 'dark, blue', hid,\n% between\n"
                   "?,?,?,hId % late\n\"x\",-1,'?',?\n"),
              ElementsAre("150, dark, blue|it's 5%|hid", "?, ?||hId", "-1, ?|x|"));
}

TEST_F(TableFiles, ASparseRowHasTheFirstOfACategoryThatItLeavesOut) {
  EXPECT_THAT(rows("a.arff",
                   "@relation r\n@attribute a numeric\n@attribute b {v,u}\n@attribute c {y,n}\n"
                   "@data\n{0 2, 2 n}\n{}\n{1 u, 0 1}\n{3 1}\n"),
              ElementsAre("2, v||n", "v||y", HasSubstr("rising"), HasSubstr("below 3")));
}

TEST_F(TableFiles, ABadRowOfArffCostsOnlyItself) {
  EXPECT_THAT(rows("a.arff",
                   "@relation r\n@attribute a numeric\n@attribute c {y,n}\n@data\n"
                   "1\nten,y\n1,maybe\n1,'y\n2,n\n"),
              ElementsAre(HasSubstr("1 values"), HasSubstr("\"ten\", not a number"),
                          HasSubstr("\"maybe\""), HasSubstr("quote"), "2||n"));
}

TEST_F(TableFiles, ABadArffHeaderNamesItsLine) {
  EXPECT_TRUE(fails([&] { return rows("a.arff", "@relation r\n@attribute b relational\n@data\n"); },
                    "line 2"));
  EXPECT_TRUE(fails([&] { return rows("a.arff", "@relation r\n@attribute b real\n"); }, "@data"));
}

TEST_F(TableFiles, CsvHasDecimalCommasAndBlanks) {
  EXPECT_THAT(rows("a.csv", "mass;sort;ok\n1,5;a;no\n;?;no\n1.200,25;a;yes\nNA;NA;yes\n"),
              ElementsAre("1.5, a||no", "?, ?||no", "1200.25, a||yes", "?, NA||yes"));
  EXPECT_THAT(notes_, HasSubstr(R"(numbers: "mass"; categories: "sort"; the class: "ok")"));
}

TEST_F(TableFiles, AHeaderOfCategoriesIsKnownByNotComingAgain) {
  EXPECT_THAT(rows("a.csv", "sky,windy,play\nsun,no,no\nrain,no,yes\nsun,yes,no\n"),
              testing::SizeIs(3));
  EXPECT_THAT(rows("a.csv", "sun,no,no\nrain,no,yes\nsun,yes,no\n"), testing::SizeIs(3));
}

TEST_F(TableFiles, AColumnOfNamesIsLeftOutUnlessItIsAllThereIs) {
  EXPECT_EQ(rows("a.csv", "who,age,ok\nAn,3,y\nBo,4,y\nCy,5,n\nDi,7,n\nEd,9,n\n")[0], "3||y");
  EXPECT_THAT(notes_, HasSubstr("only names the rows: \"who\""));
  EXPECT_EQ(rows("a.tsv", "2\tBack Pain\n2\tLipoma\n1\tBrie\n1\tFeta\n2\tGout\n")[0],
            "|Back Pain|2");
}

TEST_F(TableFiles, SerialNumbersInAnyOrderAreLeftOut) {
  EXPECT_EQ(rows("a.csv", "age,customerId,ok\n3,71,y\n4,9,y\n5,40,n\n7,12,n\n9,88,n\n")[0], "3||y");
}

TEST_F(TableFiles, UnitsAreNoRowAndAStrayWordIsNamed) {
  EXPECT_THAT(rows("a.csv", "mass,ok\nkg,\n1.5,y\nabout 2,y\n3,n\n4,n\n5,y\n6,n\n"),
              ElementsAre("1.5||y", HasSubstr("about 2"), "3||n", "4||n", "5||y", "6||n"));
}

TEST_F(TableFiles, TitlesGroupNamesAndDashesAroundTheHeaderAreNoRows) {
  for (const std::string top :
       {"Who,Size,,\nsort,mass,age,ok\n", "Report\nExported:,today\nsort,mass,age,ok\n",
        "sort,mass,age,ok\n,-,-,\n"}) {
    EXPECT_THAT(rows("a.csv", top + "a,1.5,3,y\na,2.5,4,n\nb,3.5,5,y\n"),
                ElementsAre("a, 1.5, 3||y", "a, 2.5, 4||n", "b, 3.5, 5||y"))
        << top;
    EXPECT_THAT(notes_, HasSubstr(R"(numbers: "mass", "age")"));
    EXPECT_THAT(notes_, HasSubstr("its rows begin at line"));
  }
}

TEST_F(TableFiles, AHeaderWithAGapIsNoTitle) {
  EXPECT_THAT(rows("a.csv", ",mass,ok\nAn,NA,maybe\nBo,2.5,n\nCy,3.5,n\n"), testing::SizeIs(3));
}

TEST_F(TableFiles, AColumnCalledClassIsTheClassWhereverItIs) {
  EXPECT_EQ(rows("a.csv", "Class,cap,habitat\np,x,u\ne,x,g\ne,b,g\np,b,u\n")[0], "x, u||p");
}

TEST_F(TableFiles, IdsAreLeftOutThoughSomeComeAgain) {
  for (const std::string name : {"customer_id", "ID", "Mã khách hàng"}) {
    std::string file = name + ",mass,ok\n";
    for (int row = 0; row < 100; ++row) file += std::to_string(7001 + 37 * (row % 40)) + ",1.5,y\n";
    EXPECT_EQ(rows("a.csv", file)[0], "1.5||y") << name;
  }
}

TEST_F(TableFiles, PaddingAndExcelsErrorsAreNoValues) {
  using namespace std::string_view_literals;
  EXPECT_THAT(rows("a.csv", "mass,sort,ok\n1.5,a\0,y\n#NUM!,#REF!,n\n2.5,a,y\n"sv),
              ElementsAre("1.5, a||y", "?, ?||n", "2.5, a||y"));
}

TEST_F(TableFiles, TheUserOverrules) {
  const std::string_view file = "text,shop,ok\nfine,a,y\npoor,a,n\ngood,b,y\nbad,b,n\n";
  context_.fields = {.as = ReadAs::table};
  EXPECT_EQ(rows("a.csv", file)[0], "a|fine|y");
  context_.fields = {.label_field = "shop", .ignore = {"text"}};
  EXPECT_EQ(rows("a.csv", file)[0], "y||a");
  context_.fields = {.label_field = "ok", .as = ReadAs::records};
  EXPECT_EQ(rows("a.csv", file)[0], "|fine|y");
  context_.fields = {.ignore = {"shop,okay"}};
  EXPECT_TRUE(is_wrong_usage([&] { return rows("a.csv", file); }, "no column \"okay\""));
}

TEST_F(TableFiles, WithoutLabelsTheLastColumnIsData) {
  context_.wants_labels = false;
  EXPECT_EQ(rows("a.csv", "a,b\n1.5,u\n2,u\n")[0], "1.5, u||");
}

TEST(TableNumbers, MarksOfThousandsMustBeInTheirPlaces) {
  EXPECT_EQ(records::parse_number("-1,234,567.5", '.'), -1234567.5F);
  EXPECT_EQ(records::parse_number("1\u00A0200,5", ','), 1200.5F);
  EXPECT_EQ(records::parse_number("1,234", ','), 1.234F);
  for (const char* cell : {"1,23", "0,123", ",123", "1.2.3", "inf", "nan", "1e99", "", "2020-01"})
    EXPECT_EQ(records::parse_number(cell, '.'), std::nullopt) << cell;
}

TEST_F(TableFiles, ARepeatedHeaderIsNoValueOfItsColumns) {
  EXPECT_THAT(rows("a.csv", "mass,size,ok\n1.5,2,no\nmass,size,ok\n2.5,2,yes\n"),
              ElementsAre("1.5, 2||no", "2.5, 2||yes"));
  EXPECT_THAT(notes_, HasSubstr(R"(numbers: "mass", "size")"));
  const std::string weather = "sky,wind,play\nsun,low,yes\nrain,low,no\nsun,high,no\n";
  EXPECT_EQ(rows("a.csv", weather + weather).size(), 6U);
  EXPECT_THAT(notes_, HasSubstr(R"(categories: "sky", "wind"; the class: "play")"));
}

TEST_F(TableFiles, AFirstRowOfDataMayComeAgain) {
  EXPECT_EQ(rows("a.csv", "sun,yes\nrain,no\nsun,yes\nrain,no\n").size(), 4U);
  EXPECT_EQ(
      rows("a.csv", "sun,yes\nrain,no\nsun,no\nfog,no\nrain,no\nfog,no\nsun,yes\nfog,no\n").size(),
      8U);
}

TEST_F(TableFiles, PandasNumbersItsColumnsAfterItsIndex) {
  EXPECT_THAT(rows("a.csv", ",0,1,2\n0,5.1,3.5,a\n1,4.9,3,a\n2,6.1,2.2,b\n3,6.4,2.9,b\n"),
              ElementsAre("5.1, 3.5||a", "4.9, 3||a", "6.1, 2.2||b", "6.4, 2.9||b"));
}

}  // namespace
}  // namespace sang::test
