#include "ingest/tables/arff_tokens.h"

#include "ingest/html/ascii.h"

namespace sang::records {
namespace {

bool is_gap(char c) { return c == ',' || static_cast<unsigned char>(c) <= ' '; }
bool is_brace(char c) { return c == '{' || c == '}'; }

std::string unescape(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\\') {
      plain += text[i];
      continue;
    }
    const char c = text[++i];
    const std::size_t control = std::string_view("nrt").find(c);
    plain += control == std::string_view::npos ? c : "\n\r\t"[control];
  }
  return plain;
}

}  // namespace

bool ArffTokens::Token::is(std::string_view word) const {
  return !is_quoted && html::equals_folded(text, word);
}

bool ArffTokens::cut(std::string_view line) {
  tokens_.clear();
  unescaped_.clear();
  for (std::size_t at = 0; at < line.size() && line[at] != '%';) {
    const std::size_t begin = at;
    const char first = line[at++];
    if (is_gap(first)) continue;
    if (first == '\'' || first == '"') {
      while (at < line.size() && line[at] != first) at += line[at] == '\\' ? 2 : 1;
      if (at >= line.size()) return false;
      std::string_view text = line.substr(begin + 1, at++ - begin - 1);
      if (text.contains('\\')) text = unescaped_.emplace_back(unescape(text));
      tokens_.push_back({text, true});
      continue;
    }
    const auto goes_on = [](char c) { return !is_gap(c) && !is_brace(c) && c != '%'; };
    while (!is_brace(first) && at < line.size() && goes_on(line[at])) ++at;
    tokens_.push_back({line.substr(begin, at - begin)});
  }
  return true;
}

}  // namespace sang::records
