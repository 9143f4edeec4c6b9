#include <gmock/gmock.h>

#include "tests/fixtures/workspace.h"

namespace sang::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

class WithoutDiacritics : public Workspace {
 protected:
  void write_accented() const {
    write("pages/sport/a.txt", "Trận bóng đá tối qua có ba bàn thắng của đội khách");
    write("pages/sport/b.txt", "Đội bóng đá thành phố giành cúp sau loạt luân lưu");
    write("pages/farm/a.txt", "Cây bông vải được mùa, nông dân bán bông vải giá cao");
    write("pages/farm/b.txt", "Nông dân trồng bông vải và nuôi cua trên đồng");
  }
  Match nearest(const std::string& text) { return similar({.texts = {text}}).at(0); }
};

TEST_F(WithoutDiacritics, AQueryFindsWhatItsAccentedFormDoes) {
  write_accented();
  index();
  EXPECT_EQ(classify("tran bong da").label, "sport");
  EXPECT_EQ(classify("trong bong vai").label, "farm");
  EXPECT_DOUBLE_EQ(nearest("doi bong da").value, nearest("đội bóng đá").value);
}

TEST_F(WithoutDiacritics, ABareDocumentJoinsTheAccentedOnes) {
  write_accented();
  write("pages/bare.txt", "tran bong da toi qua");
  index();
  const Match match = nearest("trận bóng đá tối qua");
  EXPECT_EQ(match.id, "pages/bare.txt");
  EXPECT_NEAR(match.value, 1, 1e-6);
}

TEST_F(WithoutDiacritics, AnAccentedQueryFindsACorpusThatIsAllBare) {
  write("pages/sport/a.txt", "tran bong da toi qua co ba ban thang");
  write("pages/farm/a.txt", "nong dan trong lua tren dong");
  index();
  EXPECT_EQ(classify("bàn thắng trong trận bóng đá").label, "sport");
  EXPECT_THAT(nearest("nông dân").terms, Contains("nong dan"));
}

TEST_F(WithoutDiacritics, JustATitleIsRestored) {
  write_accented();
  index();
  EXPECT_THAT(nearest(page("Tran bong da", "Thời tiết hôm ấy rất đẹp")).terms, Contains("bóng đá"));
}

TEST_F(WithoutDiacritics, ABareSyllableInAccentedTextStays) {
  write_accented();
  index();
  EXPECT_THAT(similar({.texts = {"Lớp sơn tường đã bong hết"}}), IsEmpty());
  EXPECT_THAT(nearest("Họ bắt cua ngoài biển").terms, Contains("cua"));
}

TEST_F(WithoutDiacritics, EnglishIsLeftAlone) {
  write_accented();
  write("pages/english.txt", "The tournament ban was lifted");
  index();
  const std::vector<Match> matches = similar({.texts = {"They will ban smoking at every stadium"}});
  ASSERT_EQ(matches.size(), 1);
  EXPECT_THAT(matches[0].terms, Not(Contains("bán")));
}

}  // namespace
}  // namespace sang::test
