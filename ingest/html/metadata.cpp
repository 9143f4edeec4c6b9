#include "ingest/html/metadata.h"

#include <utility>

#include "ingest/html/ascii.h"
#include "ingest/html/block_writer.h"
#include "ingest/html/references.h"

namespace sang::html {
namespace {

bool is_control(char c) { return static_cast<unsigned char>(c) < ' '; }

void keep_first(std::string_view& kept, std::string_view value) {
  if (kept.empty()) kept = trim(value);
}

std::string as_text(std::string_view value) {
  BlockWriter writer;
  writer.write(value);
  return std::move(writer).finish().text;
}

}  // namespace

std::string read_address(std::string_view value) {
  std::string address = decode_references(trim(value), Place::attribute);
  // With no early exit this loop is vectorized, and it almost never finds anything.
  unsigned char controls = 0;
  for (const char c : address) controls |= static_cast<unsigned char>(is_control(c));
  if (controls != 0) std::erase_if(address, is_control);
  return address;
}

void Metadata::read(Tag tag, const Tokenizer& tokens) {
  if (tag == Tag::base) {
    keep_first(base_, tokens.attribute("href"));
  } else if (tag == Tag::link) {
    if (equals_folded(trim(tokens.attribute("rel")), "canonical")) {
      keep_first(canonical_, tokens.attribute("href"));
    }
  } else {
    // Pages put Open Graph's keys in either attribute.
    for (const std::string_view key : {tokens.attribute("name"), tokens.attribute("property")}) {
      if (equals_folded(key, "description")) {
        keep_first(description_, tokens.attribute("content"));
      } else if (equals_folded(key, "og:description")) {
        keep_first(og_description_, tokens.attribute("content"));
      } else if (equals_folded(key, "og:site_name")) {
        keep_first(site_name_, tokens.attribute("content"));
      } else if (equals_folded(key, "og:url")) {
        keep_first(og_url_, tokens.attribute("content"));
      }
    }
  }
}

std::string Metadata::url() const {
  if (!canonical_.empty()) return read_address(canonical_);
  return read_address(og_url_.empty() ? base_ : og_url_);
}

std::string Metadata::description() const {
  return as_text(description_.empty() ? og_description_ : description_);
}

std::string Metadata::site_name() const { return as_text(site_name_); }

}  // namespace sang::html
