#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "ingest/html/hints.h"
#include "ingest/html/outline.h"

namespace sang::html {

/// An element, and the sums over all the blocks inside it.
struct Region {
  float blocks = 0;
  float bytes = 0;
  float link_bytes = 0;
  float prose = 0;            ///< See `Layout::prose`.
  std::uint32_t group = 0;    ///< The nearest element, from this one out, with several blocks.
  std::uint32_t fork = 0;     ///< The nearest element, from this one out, that holds the core.
  std::uint32_t path = 0;     ///< A hash of the tags and classes that lead here.
  Hints hints = 0;            ///< Its own, and those that it inherits.
  Hints near_hints = 0;       ///< Its own, and those of the wrappers that hold nothing more.
  Tag structure = Tag::body;  ///< The innermost list item, cell, quotation or `<pre>` around it.
};

/// How a page's text is spread over its elements.
struct Layout {
  Layout(const Outline& outline, std::optional<std::size_t> headline_block);

  std::vector<Region> regions;  ///< One for each of `Outline::elements`.
  /// For each block, the bytes that read like running text. They count for little in furniture.
  std::vector<float> prose;
  std::uint32_t core = 0;  ///< The element with the most prose close below it.
  std::optional<std::size_t> headline;
};

}  // namespace sang::html
