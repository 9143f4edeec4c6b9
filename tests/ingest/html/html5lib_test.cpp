// The cases of https://github.com/html5lib/html5lib-tests, from $SANG_DATA/html5lib-tests.

#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "ingest/html/ascii.h"
#include "ingest/html/page.h"
#include "ingest/html/references.h"
#include "ingest/html/tokenizer.h"
#include "tests/ingest/html/corpus.h"

namespace sang::html {
namespace {

using Json = nlohmann::json;
using Kind = Token::Kind;

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

// The tokenizer leaves line ends, NULs and letter case as written. These do the standard's part.
std::string with_line_feeds(std::string_view text) {
  return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::string without_nuls(std::string_view text) {
  return replaced(with_line_feeds(text), std::string_view("\0", 1), "\uFFFD");
}

std::string lowered(std::string_view name) {
  std::string lower = without_nuls(name);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

void add_characters(Json& output, const std::string& text) {
  if (text.empty()) return;
  if (output.empty() || output.back()[0] != "Character") output.push_back({"Character", ""});
  output.back()[1].get_ref<std::string&>() += text;
}

Json start_tag(const Token& token, const Tokenizer& tokens) {
  Json attributes = Json::object();
  for (const auto& [name, value] : tokens.attributes()) {
    attributes.emplace(lowered(name), decode_references(without_nuls(value), Place::attribute));
  }
  Json tag = {"StartTag", lowered(token.text), attributes};
  if (token.self_closing) tag.push_back(true);
  return tag;
}

std::string raw_content(Tokenizer& tokens, const std::string& state, const std::string& last_tag) {
  if (state == "Data state") return "";
  if (state == "Script data state" && last_tag == "script") {
    return without_nuls(tokens.script_text());
  }
  const bool endless = state == "PLAINTEXT state" || last_tag.empty();
  const std::string text =
      without_nuls(endless ? tokens.take(SIZE_MAX) : tokens.raw_text(last_tag));
  return state == "RCDATA state" ? decode_references(text, Place::text) : text;
}

Json tokenize(const std::string& input, const std::string& state, const std::string& last_tag) {
  Json output = Json::array();
  Tokenizer tokens(input);
  add_characters(output, raw_content(tokens, state, last_tag));
  for (Token token = tokens.next(); token.kind != Kind::end; token = tokens.next()) {
    if (token.kind == Kind::text) {
      add_characters(output, decode_references(with_line_feeds(token.text), Place::text));
    } else if (token.kind == Kind::start_tag) {
      output.push_back(start_tag(token, tokens));
    } else if (token.kind == Kind::end_tag) {
      output.push_back({"EndTag", lowered(token.text)});
    } else if (token.kind == Kind::comment) {
      output.push_back({"Comment", without_nuls(token.text)});
    } else {
      output.push_back(Json::array({"DOCTYPE"}));
    }
  }
  return output;
}

// A doctype is found but not taken apart.
Json without_doctype_fields(Json output) {
  for (Json& token : output) {
    if (token[0] == "DOCTYPE") token = Json::array({"DOCTYPE"});
  }
  return output;
}

TEST(Html5lib, TokensAreTheStandards) {
  const auto files = corpus_files("html5lib-tests/tokenizer");
  if (files.empty()) GTEST_SKIP() << kNoCorpus;
  int checked = 0;
  int left_out = 0;
  for (const auto& file : files) {
    if (file.extension() != ".test") continue;
    // xmlViolation.test, which is about coercing tokens to XML, has its cases under another key.
    for (Json test : Json::parse(contents_of(file)).value("tests", Json::array())) {
      const Json states = test.value("initialStates", Json::array({"Data state"}));
      if (test.value("doubleEscaped", false)) {
        test = Json::parse(replaced(test.dump(), "\\\\u", "\\u"), nullptr, false);
      }
      for (const Json& state : states) {
        // UTF-8 has no lone surrogates, and CDATA occurs only in SVG and MathML.
        if (test.is_discarded() || state == "CDATA section state") {
          ++left_out;
          continue;
        }
        ++checked;
        EXPECT_EQ(tokenize(test["input"], state, test.value("lastStartTag", "")),
                  without_doctype_fields(test["output"]))
            << file.filename() << ", " << state << ": " << test["input"];
      }
    }
  }
  RecordProperty("checked", checked);
  RecordProperty("left_out", left_out);
  EXPECT_GT(checked, 6000);
}

// What the Encoding Standard makes of the labels in these cases.
std::string encoding_named(const std::string& label) {
  const std::map<std::string, std::string> aliases = {
      {"", "windows-1252"}, {"iso-8859-1", "windows-1252"}, {"iso8859-2", "iso-8859-2"},
      {"utf-16", "utf-8"},  {"utf-16le", "utf-8"},          {"utf-16be", "utf-8"}};
  const auto alias = aliases.find(label);
  return alias == aliases.end() ? label : alias->second;
}

TEST(Html5lib, DeclaredCharsetsAreTheStandards) {
  const auto files = corpus_files("html5lib-tests/encoding");
  if (files.empty()) GTEST_SKIP() << kNoCorpus;
  constexpr std::string_view kData = "#data\n";
  constexpr std::string_view kEncoding = "\n#encoding\n";
  int checked = 0;
  for (const auto& file : files) {
    const std::string cases = contents_of(file);
    for (std::size_t at = 0; (at = cases.find(kData, at)) != std::string::npos;) {
      const std::size_t begin = at + kData.size();
      const std::string page = cases.substr(begin, cases.find(kEncoding, at) - begin);
      at = begin + page.size() + kEncoding.size();
      const std::string label = lowered(declared_charset(page));
      // Byte-order marks, and which labels are known, are the decoder's business.
      if (page.starts_with("\uFEFF") || label == "bogus") continue;
      ++checked;
      EXPECT_EQ(encoding_named(label), lowered(cases.substr(at, cases.find('\n', at) - at)))
          << page.substr(0, 200);
    }
  }
  RecordProperty("checked", checked);
  EXPECT_GT(checked, 70);
}

}  // namespace
}  // namespace sang::html
