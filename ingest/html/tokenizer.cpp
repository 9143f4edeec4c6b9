#include "ingest/html/tokenizer.h"

#include <algorithm>

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

using Kind = Token::Kind;

// Later ones are read but not kept, which bounds memory. Real tags have a few dozen at most.
constexpr std::size_t kMaxAttributes = 256;

}  // namespace

Token Tokenizer::next() {
  while (at_ < end_) {
    if (at_[0] != '<' || end_ - at_ < 2) return read_text();
    if (is_letter(at_[1])) return read_tag(Kind::start_tag, at_ + 1);
    if (at_[1] == '/' && end_ - at_ > 2) {
      if (is_letter(at_[2])) return read_tag(Kind::end_tag, at_ + 2);
      if (at_[2] != '>') return read_to_bracket(Kind::comment, at_ + 2);
      at_ += 3;  // "</>" is nothing at all.
      continue;
    }
    if (at_[1] == '!') return read_declaration();
    return at_[1] == '?' ? read_to_bracket(Kind::comment, at_ + 1) : read_text();
  }
  return {};
}

Token Tokenizer::read_text() {
  return {.kind = Kind::text, .text = take_until(kernels_.find(at_ + 1, end_, '<'))};
}

Token Tokenizer::read_tag(Kind kind, const char* name) {
  const char* at = kernels_.find_name_end(name, end_, '>');
  Token token{kind, find_tag({name, at}, end_), false, {name, at}};
  attributes_.clear();
  while (at < end_) {
    if (*at == '>') {
      at_ = at + 1;
      return token;
    }
    token.self_closing = *at == '/';
    at = ends_tag_name(*at) ? at + 1 : read_attribute(at);
  }
  at_ = end_;  // A tag that the input cuts short is dropped.
  return {};
}

const char* Tokenizer::read_attribute(const char* at) {
  const char* name_end = kernels_.find_name_end(at + 1, end_, '=');  // A name may begin with '='.
  const std::string_view name(at, name_end);
  std::string_view value;
  at = skip_spaces(name_end);
  if (at < end_ && *at == '=') {
    const char* begin = at = skip_spaces(at + 1);
    if (at < end_ && (*at == '"' || *at == '\'')) {
      at = kernels_.find(begin + 1, end_, *begin);
      value = {begin + 1, at};
      if (at < end_) ++at;
    } else {
      while (at < end_ && *at != '>' && !is_space(*at)) ++at;
      value = {begin, at};
    }
  }
  if (attributes_.size() < kMaxAttributes) attributes_.push_back({name, value});
  return at;
}

Token Tokenizer::read_declaration() {
  constexpr std::string_view kComment = "<!--";
  constexpr std::string_view kDoctype = "<!doctype";
  if (rest().starts_with(kComment)) return read_comment(at_ + kComment.size());
  if (!starts_with_folded(rest(), kDoctype)) return read_to_bracket(Kind::comment, at_ + 2);
  return read_to_bracket(Kind::doctype, at_ + kDoctype.size());
}

Token Tokenizer::read_comment(const char* content) {
  for (const char* at = content; (at = kernels_.find(at, end_, '>')) < end_; ++at) {
    std::string_view text(content, at);
    if (text.ends_with("--!")) {
      text.remove_suffix(3);
    } else if (text.ends_with("--") || text.empty() || text == "-") {  // Also "<!-->", "<!--->".
      text.remove_suffix(std::min<std::size_t>(text.size(), 2));
    } else {
      continue;
    }
    at_ = at + 1;
    return {.kind = Kind::comment, .text = text};
  }
  at_ = end_;
  std::string_view text(content, end_);
  // The input may stop partway through "-->" or "--!>".
  text.remove_suffix(text.ends_with("--!") ? 3 : text.ends_with("--") + text.ends_with('-'));
  return {.kind = Kind::comment, .text = text};
}

Token Tokenizer::read_to_bracket(Kind kind, const char* content) {
  const char* bracket = kernels_.find(content, end_, '>');
  at_ = bracket < end_ ? bracket + 1 : end_;
  return {.kind = kind, .text = {content, bracket}};
}

std::string_view Tokenizer::attribute(std::string_view lower_name) const {
  for (const Attribute& attribute : attributes_) {
    if (equals_folded(attribute.name, lower_name)) return attribute.value;
  }
  return {};
}

std::string_view Tokenizer::raw_text(std::string_view lower_name) {
  const char* at = kernels_.find_closer(at_, end_);
  while (at < end_ && !(at[1] == '/' && names(at + 2, lower_name))) {
    at = kernels_.find_closer(at + 2, end_);
  }
  return take_until(at);
}

std::string_view Tokenizer::script_text() {
  constexpr std::string_view kScript = "script";
  for (const char* at = at_; (at = kernels_.find_closer(at, end_)) < end_;) {
    if (at[1] == '/' && names(at + 2, kScript)) return take_until(at);
    const bool escaped = std::string_view(at, end_).starts_with("<!--");
    at += 2;
    if (!escaped) continue;
    // Up to "-->", a script may write out another script, end tag included.
    for (bool nested = false; at < end_ && !std::string_view(at, end_).starts_with("-->"); ++at) {
      if (*at != '<') continue;
      if (names(at + 1, kScript)) {
        nested = true;
      } else if (names(at + 1, "/script")) {
        if (!nested) return take_until(at);
        nested = false;
      }
    }
  }
  return take_until(end_);
}

std::string_view Tokenizer::take(std::size_t size) {
  return take_until(at_ + std::min(size, rest().size()));
}

std::string_view Tokenizer::take_until(const char* stop) {
  const std::string_view taken(at_, stop);
  at_ = stop;
  return taken;
}

const char* Tokenizer::skip_spaces(const char* at) const {
  while (at < end_ && is_space(*at)) ++at;
  return at;
}

bool Tokenizer::names(const char* at, std::string_view lower_name) const {
  const std::string_view text(at, end_);
  return text.size() > lower_name.size() && starts_with_folded(text, lower_name) &&
         ends_tag_name(text[lower_name.size()]);
}

}  // namespace sang::html
