#include "ingest/html/skip.h"

#include "ingest/html/ascii.h"

namespace sang::html {
namespace {

using Kind = Token::Kind;

// How far to look for </title>. Only a title that holds a '<' depends on finding it.
constexpr std::size_t kTitleReach = 512;

// The SVG elements within which HTML tags are in order.
bool may_hold_html(Tag tag) {
  return tag == Tag::foreignobject || tag == Tag::desc || tag == Tag::title;
}

}  // namespace

std::string_view take_opaque(Tokenizer& tokens, Tag tag) {
  return tag == Tag::script ? tokens.script_text() : tokens.raw_text(name_of(tag));
}

std::string_view take_title(Tokenizer& tokens) {
  const std::string_view near = tokens.rest().substr(0, kTitleReach);
  const std::string_view title = Tokenizer(near).raw_text("title");
  // A </title> beyond the head belongs to something else, such as an icon.
  const bool closed = title.size() < near.size() &&
                      find_folded(title, "</head") == std::string_view::npos &&
                      find_folded(title, "<body") == std::string_view::npos;
  return tokens.take(closed ? title.size() : tokens.rest().find('<'));
}

void skip_template(Tokenizer& tokens) {
  for (std::size_t depth = 1; depth > 0;) {
    const Token token = tokens.next();
    if (token.kind == Kind::end) return;
    if (token.kind == Kind::start_tag) {
      if (token.tag == Tag::template_) ++depth;
      if (has(token.tag, kOpaque)) take_opaque(tokens, token.tag);
    } else if (token.tag == Tag::template_) {
      --depth;
    }
  }
}

Token skip_svg(Tokenizer& tokens) {
  std::size_t html_islands = 0;
  for (std::size_t depth = 1; depth > 0;) {
    const Token token = tokens.next();
    if (token.kind == Kind::end) return token;
    if (html_islands == 0 && has(token.tag, kLeavesSvg | kBlock) && token.tag != Tag::title) {
      return token;
    }
    if (token.kind == Kind::end_tag) {
      if (token.tag == Tag::svg) --depth;
      if (may_hold_html(token.tag) && html_islands > 0) --html_islands;
    } else if (token.kind == Kind::start_tag && !token.self_closing) {
      if (token.tag == Tag::svg) ++depth;
      if (may_hold_html(token.tag)) ++html_islands;
      if (has(token.tag, kOpaque)) take_opaque(tokens, token.tag);
    }
  }
  return tokens.next();
}

}  // namespace sang::html
