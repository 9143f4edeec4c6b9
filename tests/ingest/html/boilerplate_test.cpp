#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "ingest/html/page.h"
#include "ingest/read.h"

namespace sang {
namespace {

using testing::HasSubstr;

constexpr const char* kFirst =
    "Giá gạo xuất khẩu tăng tuần thứ ba liên tiếp, khi các nhà nhập khẩu mua thêm để dự trữ trước "
    "mùa mưa. Thương lái ở miền Tây cho biết lúa tươi được đặt cọc từ khi còn ngoài đồng.";
constexpr const char* kSecond =
    "Exporters expect the rise to last until the autumn harvest, though freight costs have eaten "
    "much of the gain. Millers say that their stores are the emptiest in five years.";

std::string shown(const std::string& markup) { return main_text(read_html(markup)); }
std::string story() {
  return std::string("<h1>Rice is up</h1><p>") + kFirst + "<p>" + kSecond + "</p>";
}
std::string story_text() { return std::string("Rice is up\n") + kFirst + "\n" + kSecond; }

std::string links() {
  std::string list = "<ul>";
  for (int i = 0; i < 30; ++i) list += "<li><a href=/x>Section " + std::to_string(i) + "</a>";
  return list + "</ul>";
}

TEST(MainText, LeavesOutWhatSurroundsAnArticle) {
  const std::string page =
      "<title>Rice is up | Daily</title><nav>" + links() +
      "</nav><div class=cookieBar>We store cookies on your device.</div><article>" + story() +
      "<p style='DISPLAY : none'>Unseen words.</article><div class=related>" + links() +
      "</div><div id=comments><p>I do not believe a word of this, and never will.</div>"
      "<footer>All rights reserved.</footer>";
  EXPECT_EQ(shown(page), story_text());
  EXPECT_THAT(read_html(page).text, HasSubstr("All rights reserved."));
}

TEST(MainText, IsFoundInATableLayoutInsideOneForm) {
  EXPECT_EQ(shown("<form><table><tr><td>" + links() + "<td>" + story() + "</table></form>"),
            story_text());
}

TEST(MainText, AMastheadIsLeftOutOfAPageWithFewLinks) {
  EXPECT_EQ(shown("<div class=masthead>Daily</div><div>" + story() + "</div>"), story_text());
}

TEST(MainText, ASmallPageKeepsEveryWord) {
  EXPECT_EQ(shown("<title>Notes</title><h1>Rice</h1><p>It grows."), "Notes\nRice\nIt grows.");
}

TEST(MainText, ASmallPageLosesItsMenuRelatedLinksAndCopyright) {
  const std::string menu = "<div><a href=/>Home</a> » <a href=/s>Sport</a></div>";
  const std::string rest =
      "<h3>Tin liên quan</h3><ul><li><a href=1>A late goal</a><li><a href=2>The cup is won</a></ul>"
      "<div>Copyright 2020 Báo ABC. Giấy phép số 123.</div>";
  EXPECT_EQ(shown(menu + story() + rest), story_text());
  EXPECT_EQ(shown(menu + "<h1>Vàng</h1><p>Giá vàng tăng mạnh." + rest),
            "Vàng\nGiá vàng tăng mạnh.");
  EXPECT_THAT(shown(menu + "<h1>Links</h1>" + rest), HasSubstr("A late goal"));
}

TEST(MainText, LinksAmongWordsAndSentencesAboutCopyrightStay) {
  EXPECT_EQ(shown(story() + "<p>See <a href=1>this</a> or <a href=2>that</a><p><a href=3>Source</a>"
                            "<p>Copyright law changed in 2020."),
            story_text() + "\nSee this or that\nSource\nCopyright law changed in 2020.");
}

TEST(MainText, APageOfLinksKeepsThem) {
  EXPECT_THAT(shown("<nav>" + links() + "</nav>"), HasSubstr("Section 29"));
}

TEST(MainText, APageBuiltByScriptGivesItsDescriptionAndNoscript) {
  EXPECT_EQ(shown("<title>Shop</title><meta name=description content='Fine teas'>"
                  "<div id=app></div><noscript><p>Green and black</noscript>"),
            "Shop\nFine teas\nGreen and black");
}

TEST(MainText, NoPassageComesOutTwice) {
  EXPECT_EQ(shown("<title>Rice is up</title>" + story() + story()), story_text());
  EXPECT_EQ(shown("<meta name=description content=Teas><noscript>Teas</noscript>"), "Teas");
}

TEST(MainText, TheSiteNameLeavesTheTitleOnlyOnThePagesOwnEvidence) {
  const auto title = [](const std::string& markup) { return title_of(read_html(markup)); };
  EXPECT_EQ(title("<title>Rice is up - Daily</title>" + story()), "Rice is up");
  EXPECT_EQ(title("<title>Daily | Tea</title><meta property=og:site_name content=daily>"), "Tea");
  EXPECT_EQ(title("<title>Hà Nội - Huế</title><p>By train"), "Hà Nội - Huế");
}

}  // namespace
}  // namespace sang
