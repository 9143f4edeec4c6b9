#include "ingest/html/outline.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "ingest/html/open_elements.h"

namespace sang::html {
namespace {

using testing::ElementsAre;

// The ancestry of each block, such as "/ul/li".
std::vector<std::string> paths(std::string_view markup) {
  const Outline outline = scan_html(markup);
  std::vector<std::string> found;
  for (const Placement& placement : outline.placements) {
    std::string& path = found.emplace_back();
    for (auto at = placement.element; at != 0; at = outline.elements[at].parent) {
      path.insert(0, std::string("/").append(name_of(outline.elements[at].tag)));
    }
  }
  return found;
}

TEST(HtmlTags, EveryNameIsFoundInEitherCaseAndNothingElseIs) {
  const auto find = [](const std::string& name) {
    return find_tag(name, name.data() + name.size());
  };
  for (std::size_t i = 1; i < kTagCount; ++i) {
    std::string name = kTags[i].name;
    EXPECT_EQ(find(name), static_cast<Tag>(i));
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    EXPECT_EQ(find(name), static_cast<Tag>(i));
    EXPECT_EQ(find(name + '\0'), Tag::unknown);
  }
  EXPECT_EQ(find("blockquota"), Tag::unknown);
  EXPECT_EQ(find("h\x11"), Tag::unknown);
}

TEST(HtmlOutline, ABlockBelongsToTheInnermostElementThatHoldsAllOfIt) {
  EXPECT_THAT(paths("a<div><b>b</b><i>c</i><p> <span>d</span> </p></div>"),
              ElementsAre("", "/div", "/div/p/span"));
}

TEST(HtmlOutline, OmittedEndTagsAreImplied) {
  EXPECT_THAT(paths("<p>a<p>b<div>c"), ElementsAre("/p", "/p", "/div"));
  EXPECT_THAT(paths("<ul><li>a<ol><li>b</ol><li><p>c<li>d</ul>e"),
              ElementsAre("/ul/li", "/ul/li/ol/li", "/ul/li/p", "/ul/li", ""));
  EXPECT_THAT(paths("<dl><dt>a<dd>b<dt>c"), ElementsAre("/dl/dt", "/dl/dd", "/dl/dt"));
  EXPECT_THAT(
      paths("<table><tr><td><table><tr><th>a</table>b<td>c<tr><td>d"),
      ElementsAre("/table/tr/td/table/tr/th", "/table/tr/td", "/table/tr/td", "/table/tr/td"));
}

TEST(HtmlOutline, AnEndTagDoesNotReachOutOfACell) {
  EXPECT_THAT(paths("<div><table><td></div>a</table>b"), ElementsAre("/div/table/td", "/div"));
}

TEST(HtmlOutline, AMisnestedInlineElementEndsWithTheBlockInIt) {
  EXPECT_THAT(paths("<font><p>a</font></p>b"), ElementsAre("/font/p", ""));
}

TEST(HtmlOutline, ElementsKeepTheAttributesThatTellBoilerplate) {
  const Outline outline =
      scan_html("<nav CLASS='a b' class=c id=d role=menu style='x:y' hidden aria-hidden=true>e");
  const Element& nav = outline.elements.at(outline.placements.at(0).element);
  EXPECT_EQ(nav.tag, Tag::nav);
  EXPECT_EQ(nav.classes, "a b");
  EXPECT_EQ(nav.id, "d");
  EXPECT_EQ(nav.role, "menu");
  EXPECT_EQ(nav.style, "x:y");
  EXPECT_TRUE(nav.hidden);
  EXPECT_TRUE(nav.aria_hidden);
}

TEST(HtmlOutline, ElementsWithoutTextAreLeftOut) {
  EXPECT_EQ(scan_html("<div><i></i></div><p>a<b></b></p><div>").elements.size(), 2U);
}

TEST(HtmlOutline, AnchorTextIsMeasuredForEachBlock) {
  const Outline outline = scan_html("<p>a <a href=x>bc</a> <a href=y>d<p>efgh</a> i<p>j");
  ASSERT_EQ(outline.placements.size(), 3U);
  EXPECT_EQ(outline.placements[0].link_bytes, 3U);
  EXPECT_EQ(outline.placements[1].link_bytes, 4U);
  EXPECT_EQ(outline.placements[2].link_bytes, 0U);
}

TEST(HtmlOutline, DescriptionAndNoscriptAreKeptAside) {
  const Outline outline = scan_html(
      "<meta name=Description content=' a &amp;\n b'>"
      "<noscript><style>p{}</style><p>c<p>d</noscript>e<noscript>f</noscript>");
  EXPECT_EQ(outline.description, "a & b");
  EXPECT_EQ(outline.noscript, "c\nd\nf");
  EXPECT_EQ(outline.document.text, "e");
}

TEST(HtmlOutline, NestingIsCappedWithoutLosingText) {
  std::string page;
  for (int i = 0; i < 5000; ++i) page += "<div>a";
  const auto found = paths(page);
  ASSERT_EQ(found.size(), 5000U);
  EXPECT_EQ(static_cast<std::size_t>(std::ranges::count(found.back(), '/')),
            OpenElements::kMaxDepth);
}

}  // namespace
}  // namespace sang::html
