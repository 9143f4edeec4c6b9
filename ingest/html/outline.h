#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/document.h"
#include "ingest/html/tags.h"

namespace sang::html {

/// An element with text somewhere in it. The views are attribute values as the page wrote them.
struct Element {
  Tag tag = Tag::body;
  bool hidden = false;       ///< It has the `hidden` attribute. Its `style` is not looked into.
  bool aria_hidden = false;  ///< It has `aria-hidden="true"`.
  std::uint32_t parent = 0;  ///< In `Outline::elements`.
  std::string_view classes{};
  std::string_view id{};
  std::string_view role{};
  std::string_view style{};
};

/// Where a block stands in the page.
struct Placement {
  std::uint32_t element = 0;     ///< The innermost one that holds all of the block.
  std::uint32_t link_bytes = 0;  ///< How much of the block is anchor text.
};

/// A page's text, with what it takes to tell main text from boilerplate.
struct Outline {
  Document document;
  std::vector<Placement> placements;  ///< One for each of `document.blocks`.
  /// In the order of their start tags. The first stands for the page, and is its own parent.
  std::vector<Element> elements;
  std::string description;  ///< From `<meta>`. Not in `document.text`.
  std::string site_name;    ///< From `og:site_name`.
  std::string noscript;     ///< The text of each `<noscript>`. Not in `document.text`.
};

/// Reads a page in one pass, on the terms of `read_html`. The outline has views into `utf8`.
[[nodiscard]] Outline scan_html(std::string_view utf8);

}  // namespace sang::html
