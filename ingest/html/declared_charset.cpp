#include "ingest/html/ascii.h"
#include "ingest/html/page.h"
#include "ingest/html/tokenizer.h"

namespace sang {
namespace html {
namespace {

// The standard asks for a declaration in the first kilobyte, but browsers honor later ones, and
// pages put long scripts first.
constexpr std::size_t kDeclarationReach = 64 << 10;

// The value in `charset=value` or `charset = "value"`, where `key` is "charset".
std::string_view parameter(std::string_view text, std::string_view key) {
  do {
    const std::size_t at = find_folded(text, key);
    if (at == std::string_view::npos) return {};
    text = trim(text.substr(at + key.size()));
  } while (!text.starts_with('='));
  text = trim(text.substr(1));
  if (!text.starts_with('"') && !text.starts_with('\'')) {
    return text.substr(0, text.find_first_of("; \t\n\f\r"));
  }
  const std::size_t quote = text.find(text.front(), 1);
  return quote == std::string_view::npos ? "" : trim(text.substr(1, quote - 1));
}

// A lost quote can leave markup in an attribute's value.
bool could_be_label(std::string_view text) {
  return !text.empty() && text.find_first_of("<>\"'") == std::string_view::npos;
}

std::string_view label_of_meta(const Tokenizer& tokens) {
  if (const auto label = trim(tokens.attribute("charset")); !label.empty()) return label;
  if (!equals_folded(tokens.attribute("http-equiv"), "content-type")) return {};
  return parameter(tokens.attribute("content"), "charset");
}

std::string_view find_label(std::string_view bytes) {
  Tokenizer tokens(bytes.substr(0, kDeclarationReach));
  std::string_view from_xml;
  for (Token token = tokens.next(); token.kind != Token::Kind::end; token = tokens.next()) {
    if (token.kind == Token::Kind::start_tag && token.tag == Tag::meta) {
      if (const auto label = label_of_meta(tokens); could_be_label(label)) return label;
    } else if (token.kind == Token::Kind::comment && token.text.starts_with("?xml")) {
      if (from_xml.empty()) from_xml = parameter(token.text, "encoding");
    }
  }
  return from_xml;
}

}  // namespace
}  // namespace html

std::string declared_charset(std::string_view bytes) {
  return std::string(html::find_label(bytes));
}

}  // namespace sang
