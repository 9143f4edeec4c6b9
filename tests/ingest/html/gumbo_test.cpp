// Gumbo builds the standard's tree, so the words in that tree are the reference for ours.

#include <gtest/gtest.h>
#include <gumbo.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "ingest/html/outline.h"
#include "tests/ingest/html/corpus.h"

namespace sang::html {
namespace {

using Words = std::vector<std::string_view>;

// No-break spaces separate words here, because blocks of nothing else are dropped.
Words sorted_words(std::string_view text) {
  Words words;
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const bool no_break = text.substr(at).starts_with("\u00A0");
    if (at < text.size() && static_cast<unsigned char>(text[at]) > ' ' && !no_break) continue;
    if (at > begin) words.push_back(text.substr(begin, at - begin));
    at += no_break ? 1 : 0;
    begin = at + 1;
  }
  std::ranges::sort(words);
  return words;
}

class GumboText {
 public:
  explicit GumboText(const std::string& page) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput* output = gumbo_parse_with_options(&options, page.data(), page.size());
    visit(*output->root);
    gumbo_destroy_output(&options, output);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  void visit(const GumboNode& node) {
    static const Words unseen = sorted_words("iframe noembed noscript script style svg");
    static const Words blocks = sorted_words(
        "address article aside blockquote body br button caption center dd details dir div dl dt "
        "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li "
        "listing main marquee menu nav noframes ol optgroup option p plaintext pre section select "
        "summary table td textarea th title tr ul xmp");
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      text_ += node.v.text.text;
    }
    if (node.type != GUMBO_NODE_ELEMENT) return;
    const GumboElement& element = node.v.element;
    const std::string_view name = gumbo_normalized_tagname(element.tag);
    if (std::ranges::binary_search(unseen, name) || (name == "title" && titles_++ > 0)) return;
    const char* edge = std::ranges::binary_search(blocks, name) ? " " : "";
    text_ += edge;
    for (unsigned i = 0; i < element.children.length; ++i) {
      visit(*static_cast<const GumboNode*>(element.children.data[i]));
    }
    text_ += edge;
  }

  std::string text_;
  int titles_ = 0;
};

std::string from_latin1(std::string_view bytes) {
  std::string utf8;
  for (const unsigned char c : bytes) {
    if (c >= 0x80) utf8 += static_cast<char>(0xC0 | c >> 6);
    utf8 += static_cast<char>(c >= 0x80 ? c & 0xBF : c);
  }
  return utf8;
}

// Gumbo 0.10 turns U+0080 to U+009F into U+FFFD, against the standard.
std::string without_c1_controls(std::string_view utf8) {
  std::string kept;
  for (const char c : utf8) {
    if (kept.ends_with('\xC2') && static_cast<unsigned char>(c) < 0xA0) {
      kept.pop_back();
    } else {
      kept += c;
    }
  }
  return kept;
}

struct Corpus {
  const char* folder;
  bool latin1;
  std::size_t stride;       // One page in this many is read, unless $SANG_EVERY_PAGE is set.
  double least_same_words;  // Twice the shared words over the sum of both counts.
  double least_same_pages;
};

// Compares words as multisets, since the standard moves stray text out of tables.
void expect_agreement(const Corpus& corpus) {
  const auto files = corpus_files(corpus.folder);
  if (files.empty()) GTEST_SKIP() << kNoCorpus;
  const std::size_t stride = std::getenv("SANG_EVERY_PAGE") != nullptr ? 1 : corpus.stride;
  double pages = 0;
  double same_pages = 0;
  double words = 0;
  double same_words = 0;
  for (std::size_t i = 0; i < files.size(); i += stride) {
    const std::string bytes = contents_of(files[i]);
    const std::string page = without_c1_controls(corpus.latin1 ? from_latin1(bytes) : bytes);
    const Document document = scan_html(page).document;
    const GumboText gumbo(page);
    const Words ours = sorted_words(document.text);
    const Words theirs = sorted_words(gumbo.text());
    Words shared;
    std::ranges::set_intersection(ours, theirs, std::back_inserter(shared));
    pages += 1;
    same_pages += ours == theirs ? 1 : 0;
    words += static_cast<double>(ours.size() + theirs.size());
    same_words += static_cast<double>(2 * shared.size());
  }
  testing::Test::RecordProperty("same_words", std::to_string(same_words / words));
  testing::Test::RecordProperty("same_pages", std::to_string(same_pages / pages));
  EXPECT_GE(same_words / words, corpus.least_same_words);
  EXPECT_GE(same_pages / pages, corpus.least_same_pages);
}

TEST(Gumbo, FindsTheSameWordsInWebkb) { expect_agreement({"webkb", true, 4, 0.997, 0.98}); }

TEST(Gumbo, FindsTheSameWordsInArticles) {
  expect_agreement({"articles/pages", false, 2, 1.0, 1.0});
}

TEST(Gumbo, FindsTheSameWordsInWcxb) {
  expect_agreement({"wcxb-dev/pages", false, 20, 0.995, 0.97});
}

}  // namespace
}  // namespace sang::html
