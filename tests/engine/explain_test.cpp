#include <gmock/gmock.h>

#include "tests/fixtures/errors.h"
#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::IsSupersetOf;

Strings terms_of(const std::vector<WeightedTerm>& weighted) {
  Strings terms;
  for (const WeightedTerm& each : weighted) terms.push_back(each.term);
  return terms;
}

class Explain : public Workspace {
 protected:
  Explain() {
    write("pages/sport/a.txt", "Trận bóng đá hòa, các cầu thủ running");
    write("pages/sport/b.txt", "Đội bóng đá hòa trên sân nhà");
    write("pages/farm/a.txt", "Nông dân gặt lúa ngoài đồng");
    write("pages/farm/b.txt", "Giá lúa tăng, nông dân được mùa");
    index("pages", {.analysis = {.stemmer = "english"}});
  }

  Explanation explain(const std::string& text) {
    Explanation found;
    database_.classify({.texts = {text}}, {.explain = 10}, [&](const Prediction& prediction) {
      found = prediction.explanation.value();
    });
    return found;
  }
};

TEST_F(Explain, TermsAreSpelledAsTheDocumentHasThem) {
  const Explanation found = explain("BÓNG-ĐÁ: “Hoà” và Runs, sau vụ Lúa.");
  EXPECT_THAT(terms_of(found.in_favor), IsSupersetOf({"BÓNG-ĐÁ", "Hoà", "Runs"}));
  EXPECT_EQ(terms_of(found.against), Strings{"Lúa"});
}

TEST_F(Explain, BareWordsStayBare) {
  EXPECT_THAT(terms_of(explain("doi bong da tren san nha").in_favor), IsSupersetOf({"bong da"}));
}

TEST_F(Explain, ALabelIsKnownByWhatItsDocumentsShare) {
  EXPECT_THAT(terms_of(database_.label_terms("farm", 4).in_favor),
              testing::UnorderedElementsAre("lúa", "nông", "dân", "nông dân"));
  EXPECT_TRUE(is_wrong_usage([&] { return database_.label_terms("cars", 4); }, "cars"));
}

}  // namespace
}  // namespace sang::test
