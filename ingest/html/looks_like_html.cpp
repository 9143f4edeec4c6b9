#include <bitset>

#include "ingest/html/ascii.h"
#include "ingest/html/page.h"
#include "ingest/html/tokenizer.h"

namespace sang {
namespace html {
namespace {

using Kind = Token::Kind;

// Text that goes this far without markup loses nothing by being read as plain.
constexpr std::size_t kReach = 64 << 10;

// Enough for a tag with a long address. It keeps the cost of each stray '<' constant.
constexpr std::size_t kLongestTag = 2048;

constexpr std::string_view kByteOrderMark = "\uFEFF";

// Whether `text` could start with a known tag: most brackets in plain text fail here, cheaply.
bool starts_known_tag(std::string_view text) {
  const std::size_t begin = text.starts_with("</") ? 2 : 1;
  std::size_t end = begin;
  while (end < text.size() && is_alphanumeric(text[end])) ++end;
  return end < text.size() && ends_tag_name(text[end]) &&
         find_tag(text.substr(begin, end - begin), text.data() + text.size()) != Tag::unknown;
}

// `<I wrote>` and `a <b and c> d` parse as tags too, but have none of these.
bool has_common_attribute(const Tokenizer& tokens) {
  for (const std::string_view name : {"href", "src", "class", "id", "style", "name", "align",
                                      "charset", "content", "color", "size", "bgcolor", "lang"}) {
    if (!tokens.attribute(name).empty()) return true;
  }
  return false;
}

// Whether the bare start tag at `at` shows, with no end tag, that the text is markup.
bool is_telling(Tag tag, std::string_view text, std::size_t at, std::size_t size) {
  if (tag == Tag::br || tag == Tag::hr || tag == Tag::li) return true;
  const bool starts_line = at == 0 || text[at - 1] == '\n';
  if (tag == Tag::html || tag == Tag::body || tag == Tag::title) return starts_line;
  // Within a line, a capital "<P>" may be a placeholder or a piece of a uuencoded file.
  const std::string_view after = text.substr(at + size);
  const bool ends_line = after.empty() || after.front() == '\n' || after.front() == '\r';
  if (tag == Tag::p) return starts_line || ends_line || text[at + 1] == 'p';
  return at == 0 && has(tag, kBlock);
}

bool has_markup(std::string_view text) {
  std::bitset<kTagCount> opened;
  for (std::size_t at = text.find('<'); at < kReach; at = text.find('<', at + 1)) {
    const std::string_view rest = text.substr(at, kLongestTag);
    if (starts_with_folded(rest, "<!doctype html")) return true;
    if (at == 0 && rest.starts_with("<!--")) return true;
    if (!starts_known_tag(rest)) continue;

    Tokenizer tokens(rest);
    const Token token = tokens.next();
    const auto index = static_cast<std::size_t>(token.tag);
    const bool bare = tokens.attributes().empty();
    if (token.kind == Kind::end_tag && bare && opened[index]) return true;
    if (token.kind != Kind::start_tag) continue;
    const std::size_t size = rest.size() - tokens.rest().size();
    if (bare ? is_telling(token.tag, text, at, size) : has_common_attribute(tokens)) return true;
    opened[index] = true;
  }
  return false;
}

}  // namespace
}  // namespace html

bool looks_like_html(std::string_view utf8) {
  if (utf8.starts_with(html::kByteOrderMark)) utf8.remove_prefix(html::kByteOrderMark.size());
  return html::has_markup(html::trim(utf8.substr(0, html::kReach + html::kLongestTag)));
}

}  // namespace sang
