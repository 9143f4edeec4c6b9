#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "ingest/html/kernels.h"
#include "ingest/html/outline.h"
#include "ingest/html/page.h"

namespace sang::html {
namespace {

using namespace std::string_view_literals;

class HtmlOnEachTarget : public testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  std::size_t below(std::size_t limit) { return random_() % limit; }

  // Exactly as large as its text, so that a sanitizer sees a read past the end.
  std::vector<char> mix(const std::vector<std::string_view>& pieces) {
    std::string text;
    for (std::size_t left = below(40); left > 0; --left) {
      text += pieces[below(pieces.size())];
      if (below(8) == 0) text.append(below(150), "x "[below(2)]);
    }
    return {text.begin(), text.end()};
  }

 private:
  std::mt19937 random_{1};
};

INSTANTIATE_TEST_SUITE_P(, HtmlOnEachTarget, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }

TEST_P(HtmlOnEachTarget, KernelsFindWhatAPlainSearchFinds) {
  const Kernels& kernels = best_kernels();
  for (int round = 0; round < 3000; ++round) {
    const auto bytes = mix({"<", "/", "!", ">", "=", "&", " ", "\t", "\n", "\f", "\r", "\v", "ệ"});
    const std::string_view text(bytes.data(), bytes.size());
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto at = [&](std::size_t found) { return begin + std::min(found, text.size()); };
    ASSERT_EQ(kernels.find(begin, end, '<'), at(text.find('<')));
    ASSERT_EQ(kernels.find_name_end(begin, end, '='), at(text.find_first_of(" \t\n\f\r/>=")));
    ASSERT_EQ(kernels.find_closer(begin, end), at(std::min(text.find("</"), text.find("<!"))));
    ASSERT_EQ(kernels.find_visible(begin, end), std::find_if_not(begin, end, is_blank));
  }
}

TEST_P(HtmlOnEachTarget, TextWithoutTagsIsItsWordsJoinedBySpaces) {
  for (int round = 0; round < 3000; ++round) {
    const auto bytes = mix({"Việt", "x", " ", " ", "\n", "\t", "\r\n", "& ", "> ", "< "});
    std::istringstream words(std::string(bytes.begin(), bytes.end()));
    std::string expected;
    for (std::string word; words >> word;)
      expected.append(expected.empty() ? "" : " ").append(word);
    ASSERT_EQ(read_html({bytes.data(), bytes.size()}).text, expected);
  }
}

void expect_well_formed(const Outline& outline) {
  const Document& page = outline.document;
  ASSERT_EQ(outline.placements.size(), page.blocks.size());
  std::string joined;
  for (std::size_t i = 0; i < page.blocks.size(); ++i) {
    if (i > 0) joined += '\n';
    ASSERT_EQ(page.blocks[i].begin, joined.size());
    const std::string_view block = page.text_of(page.blocks[i]);
    ASSERT_FALSE(block.empty() || is_blank(block.front()) || is_blank(block.back()));
    ASSERT_EQ(block.find("  "), std::string_view::npos);
    ASSERT_EQ(block.find_first_of("\0\n\t"sv), std::string_view::npos);
    ASSERT_LE(outline.placements[i].link_bytes, block.size());
    ASSERT_LT(outline.placements[i].element, outline.elements.size());
    joined += block;
  }
  ASSERT_EQ(joined, page.text);
  const auto splits_character = [&](std::size_t at) { return (page.text[at] & 0xC0) == 0x80; };
  std::uint32_t last = 0;
  for (const Link& link : page.links) {
    ASSERT_TRUE(last <= link.begin && link.begin <= link.end && link.end <= page.text.size());
    ASSERT_FALSE(splits_character(link.begin) || splits_character(link.end));
    last = link.end;
  }
  for (std::size_t i = 1; i < outline.elements.size(); ++i) {
    ASSERT_LT(outline.elements[i].parent, i);
  }
}

TEST_P(HtmlOnEachTarget, AnyTagSoupGivesAWellFormedOutline) {
  std::vector<std::string> tags;
  for (const TagInfo& tag : kTags) {
    tags.push_back(std::string("<").append(tag.name).append(">"));
    tags.push_back(std::string("</").append(tag.name).append(">"));
  }
  std::vector<std::string_view> pieces(tags.begin(), tags.end());
  for (int weight = 0; weight < 10; ++weight) {
    pieces.insert(pieces.end(), {"<a href=x>", "</a>", "<p>", "<td>", "<h1>", "&nbsp;", "&#32;",
                                 "&nGt;", "&", "ệ", " ", "\n", "\0"sv, "<", ">", "<b c='", "'"});
  }
  pieces.insert(pieces.end(), {"<!--", "-->", "<?xml encoding=", "<meta charset=", "&#x"});
  for (int round = 0; round < 5000; ++round) {
    const auto bytes = mix(pieces);
    const std::string_view page(bytes.data(), bytes.size());
    ASSERT_NO_FATAL_FAILURE(expect_well_formed(scan_html(page))) << page;
    ASSERT_TRUE(read_html(page).text.starts_with(scan_html(page).document.text)) << page;
    ASSERT_TRUE(!looks_like_html(page) || page.contains('<'));
    ASSERT_NE(page.find(declared_charset(page)), std::string_view::npos);
  }
}

// Not timed: a quadratic step would take minutes here, and so would be noticed.
TEST(HtmlLimits, AMegabyteOfAnyOnePieceIsRead) {
  for (const std::string_view piece :
       {"<div>", "<", "&", "&a", "</div>", "</b>", "<b>a", "<li><ul>", "<table><td>", "<title>",
        "<h1>a", "<!--", "<script><!--", "<svg>", "<noscript>", "<a ", "<a href=x>&nbsp;<p>"}) {
    std::string page;
    while (page.size() < (1U << 20)) page += piece;
    ASSERT_NO_FATAL_FAILURE(expect_well_formed(scan_html(page))) << piece;
    ASSERT_GE(read_html(page).blocks.size(), scan_html(page).placements.size()) << piece;
  }
}

}  // namespace
}  // namespace sang::html
