#include <gtest/gtest.h>

#include <algorithm>

#include "ingest/html/page.h"
#include "tests/ingest/html/corpus.h"

namespace sang::html {
namespace {

TEST(LooksLikeHtml, PagesAndFragmentsDo) {
  for (const char* text :
       {"<!DOCTYPE HTML PUBLIC>a", "\uFEFF <html>a", "<p>xin chào</p>", "Some <b>bold</b> text",
        "<!-- a -->\nb", "one<br>two", "one<br/>two", "Intro\n<P>\nmore", "<h1>Unclosed",
        "see <a href=x>this", "Date: today\n\n<TITLE>a", "<div>a"}) {
    EXPECT_TRUE(looks_like_html(text)) << text;
  }
}

TEST(LooksLikeHtml, PlainTextWithAngleBracketsDoesNot) {
  for (const char* text :
       {"", "<", "plain", "From: Lan <lan@example.org>", "<a@example.org>", "a < b and b > c",
        "if a <b and c> d", "#include <stdio.h>\n#include <time.h>", "a joke <g>", "<I wrote>",
        "List<B> items", "ESC <P> BEL", "usage: cp <source> <dir>", "the <html> tag"}) {
    EXPECT_FALSE(looks_like_html(text)) << text;
  }
}

bool file_looks_like_html(const std::filesystem::path& file) {
  return looks_like_html(contents_of(file));
}

TEST(LooksLikeHtml, NewsgroupMessagesDoNot) {
  const auto files = corpus_files("20news");
  if (files.empty()) GTEST_SKIP() << kNoCorpus;
  // One message quotes markup in a browser's release notes.
  EXPECT_LE(std::ranges::count_if(files, file_looks_like_html), 1);
}

TEST(LooksLikeHtml, PagesFrom1997Do) {
  const auto files = corpus_files("webkb");
  if (files.empty()) GTEST_SKIP() << kNoCorpus;
  // The crawl also picked up 19 files with no tag in them: programs, notes and lists.
  EXPECT_EQ(std::ssize(files) - std::ranges::count_if(files, file_looks_like_html), 19);
}

TEST(DeclaredCharset, ComesFromMetaOrElseTheXmlDeclaration) {
  EXPECT_EQ(declared_charset("\xFF<META CHARSET=' Windows-1258 '>"), "Windows-1258");
  EXPECT_EQ(declared_charset("<meta content='text/html;charset=viscii;' http-equiv=Content-Type>"),
            "viscii");
  EXPECT_EQ(declared_charset("<?xml version='1.0' encoding = \"koi8-r\"?><p>"), "koi8-r");
  EXPECT_EQ(declared_charset("<?xml encoding='koi8-r'?><meta charset=big5>"), "big5");
}

TEST(DeclaredCharset, MentionsDoNotCount) {
  EXPECT_EQ(declared_charset("charset=big5 <!-- <meta charset=big5> --><a charset=big5>"), "");
  EXPECT_EQ(declared_charset("<meta name=keywords content='charset=big5'>"), "");
}

}  // namespace
}  // namespace sang::html
