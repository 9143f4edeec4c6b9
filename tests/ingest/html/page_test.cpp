#include "ingest/html/page.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "ingest/html/outline.h"

namespace sang {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

std::string text(std::string_view markup) { return html::scan_html(markup).document.text; }

std::vector<std::string> blocks_in(Field field, std::string_view markup) {
  const Document page = read_html(markup);
  std::vector<std::string> found;
  for (const Block& block : page.blocks) {
    if (block.field == field) found.emplace_back(page.text_of(block));
  }
  return found;
}

std::vector<std::string> links(std::string_view markup) {
  const Document page = read_html(markup);
  std::vector<std::string> found;
  found.reserve(page.links.size());
  for (const Link& link : page.links) {
    found.push_back(link.target + "=" + page.text.substr(link.begin, link.end - link.begin));
  }
  return found;
}

TEST(HtmlText, BlockTagsSeparateWordsAndInlineTagsDoNot) {
  EXPECT_EQ(text("<p>Vi<b>ệt</b> <my-tag>N</my-tag>am</p><div>Hà<br>Nội</div>"),
            "Việt Nam\nHà\nNội");
  EXPECT_EQ(text("<TABLE><TR><TD>a<TD>b</TABLE><ul><li>c<li>d</ul><select><option>e<option>f"),
            "a\nb\nc\nd\ne\nf");
}

TEST(HtmlText, WhiteSpaceIsCollapsedAndTrimmed) {
  EXPECT_EQ(text(" \r\n<p> a \t b <i> c </i> &#32;&#10; d &#9;</p>\n<p> </p>"), "a b c d");
  EXPECT_EQ(text(""), "");
}

TEST(HtmlText, NoBreakSpacesStayUnlessTheyAreTheWholeBlock) {
  EXPECT_EQ(text("<p>a&nbsp;b<p>&nbsp; &nbsp;<p>c"), "a\u00A0b\nc");
}

TEST(HtmlText, ReferencesAreDecodedOnce) {
  EXPECT_EQ(text("Vi&#7879;t &#x1EC7; &agrave; &amp;lt; &copy 1996"), "Việt ệ à &lt; © 1996");
  EXPECT_EQ(text("&#147;a&#148; &#0; &#xD800; &#99999999999;"), "“a” \uFFFD \uFFFD \uFFFD");
  EXPECT_EQ(text("AT&T &nosuch; &#; &notit; &"), "AT&T &nosuch; &#; ¬it; &");
}

TEST(HtmlText, NulIsDroppedAndOtherControlsAreSpaces) { EXPECT_EQ(text("a\0b\1c"s), "ab c"); }

TEST(HtmlText, WhatABrowserDoesNotShowGivesNoText) {
  EXPECT_EQ(text("a<!-- <p>x --><?php x ?><!WA0>b"), "ab");
  EXPECT_EQ(text("a<script>if (x<y) f('</p>')</SCRIPT ><style>p>b{}</style>b"), "ab");
  EXPECT_EQ(text("a<script><!-- w('<script>x</script>') --></script>b"), "ab");
  EXPECT_EQ(text("a<template><p>x<template>y</template>z</template>b"), "ab");
  EXPECT_EQ(text("a<iframe><p>x</iframe><noscript>y</noscript>b"), "ab");
  EXPECT_EQ(text("a<svg><svg><text>x</text></svg><desc><p>y</p></desc></svg><svg/>b"), "ab");
}

TEST(HtmlText, AnUnclosedSvgEndsAtTheNextHtmlTag) {
  EXPECT_EQ(text("<div><svg><path d=1></div>a<svg><p>b"), "a\nb");
}

TEST(HtmlText, SomeElementsShowTheirMarkup) {
  EXPECT_EQ(text("<textarea><b>&lt;</textarea><xmp><b>&lt;</xmp><plaintext></plaintext>"),
            "<b><\n<b>&lt;\n</plaintext>");
}

TEST(HtmlText, AFramesetGivesItsFallback) {
  EXPECT_EQ(text("<frameset><frame src=a><noframes><p>a<p>b</noframes></frameset>"), "a\nb");
}

TEST(HtmlText, BrokenMarkupIsReadAsBrowsersDo) {
  EXPECT_EQ(text("a < b <3 <"), "a < b <3 <");
  EXPECT_EQ(text("a</br>b</p>c</div>d</>e"), "a\nb\ncde");
  EXPECT_EQ(text("<img alt='a>b' title=c'd>e<a href=\"cut short"), "e");
  EXPECT_EQ(text("<b><p>a</b>b</p>c"), "ab\nc");
}

TEST(HtmlTitle, OnlyTheFirstRealOneCounts) {
  const auto* page = "<svg><title>Icon</title></svg><title> A <b> &amp; </title><title>B</title>c";
  EXPECT_THAT(blocks_in(Field::title, page), ElementsAre("A <b> &"));
  EXPECT_EQ(text(page), "A <b> &\nc");
}

TEST(HtmlTitle, AnUnclosedOneEndsAtTheNextTag) {
  for (const auto* page : {"<title>A<p>b", "<title>A<body>b<svg><title>Icon</title></svg>"}) {
    EXPECT_THAT(blocks_in(Field::title, page), ElementsAre("A"));
    EXPECT_THAT(blocks_in(Field::body, page), ElementsAre("b"));
  }
}

TEST(HtmlHeading, AClosedOneKeepsAllItsBlocks) {
  EXPECT_THAT(blocks_in(Field::heading, "a<h1>b<br><div>c</div></h2>d"), ElementsAre("b", "c"));
}

TEST(HtmlHeading, AnUnclosedOneKeepsOnlyAShortFirstBlock) {
  EXPECT_THAT(blocks_in(Field::heading, "<h1>a<p>b<h2>c</h2>d<div><h3>e</div>f"),
              ElementsAre("a", "c", "e"));
  EXPECT_THAT(blocks_in(Field::heading, "<h1>" + std::string(1000, 'a')), ElementsAre());
}

TEST(HtmlLinks, CoverTheirAnchorText) {
  EXPECT_THAT(links("a <a href=x> b <i>c</i> </a> d <a name=n>e</a><A HREF='y'><img></A>"),
              ElementsAre("x=b c", "y="));
  EXPECT_THAT(links("a<a href=x><p>b<p>c</p></a>d<p><a href=y>&nbsp;</a><p>e"),
              ElementsAre("x=b\nc", "y="));
}

TEST(HtmlLinks, AnUnclosedOneEndsAtTheNextLinkOrWithItsCell) {
  EXPECT_THAT(links("<table><td><a href=x>a <a href=y>b<td>c</table><a href=z>d"),
              ElementsAre("x=a", "y=b", "z=d"));
}

TEST(HtmlLinks, TargetsAreDecodedByTheRuleForAttributes) {
  EXPECT_THAT(links("<a href=' ?a&amp;b&copy=1\n2 ' href=no>c</a>"), ElementsAre("?a&b&copy=12=c"));
}

TEST(HtmlUrl, CanonicalWinsOverOpenGraphWhichWinsOverBase) {
  std::string page = "<link rel=icon href=i>";
  EXPECT_EQ(read_html(page).url, "");
  EXPECT_EQ(read_html(page += "<base href=b>").url, "b");
  EXPECT_EQ(read_html(page += "<meta content=o property=og:url>").url, "o");
  EXPECT_EQ(read_html(page += "<link href=c rel=Canonical>").url, "c");
}

}  // namespace
}  // namespace sang
