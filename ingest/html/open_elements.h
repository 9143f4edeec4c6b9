#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "ingest/html/outline.h"
#include "ingest/html/tokenizer.h"

namespace sang::html {

/// The elements around the point being read, opened and closed much as a browser's tree builder
/// does it. No question asks for a search of the stack, so a tag takes constant amortized time.
class OpenElements {
 public:
  /// As in Chromium, an element that would lie deeper becomes the sibling of the deepest.
  static constexpr std::size_t kMaxDepth = 512;

  /// Names one element for as long as it is open.
  struct Handle {
    std::uint16_t depth = 0;
    std::uint32_t serial = 0;
  };

  OpenElements();

  /// Closes what the start tag implies to be over, then opens its element unless it is void.
  void start(Tag tag, std::span<const Attribute> attributes);

  /// Applies an end tag. Returns whether it matched an element.
  bool end(Tag tag);

  /// Notes that the current block has text at this point.
  void add_text();

  /// Ends the current block. Returns the innermost element that holds all of its text.
  std::uint32_t end_block();

  /// The innermost table cell, or else the page.
  [[nodiscard]] Handle cell() const;
  [[nodiscard]] Handle current() const { return {depth_, stack_[depth_].serial}; }
  [[nodiscard]] bool is_open(Handle handle) const {
    return handle.depth <= depth_ && stack_[handle.depth].serial == handle.serial;
  }

  /// Hands over the elements that held text.
  [[nodiscard]] std::vector<Element> finish() &&;

 private:
  using Depth = std::uint16_t;  // A position in the stack. Zero is the page, and means "none".

  struct Entry {
    std::uint32_t element;
    std::uint32_t serial;
    Tag tag;
    bool ended;   // Its end tag came while a block was open inside it.
    Depth outer;  // The next element out with the same tag.
    Depth scope;  // The innermost kScope element, this one included. Likewise:
    Depth block;  // the innermost block;
    Depth item;   // the innermost block that a new list item does not look beyond.
  };

  void close_implied(Tag tag);
  void push(Tag tag, std::span<const Attribute> attributes);
  void pop_to(Depth depth);
  bool close(Depth target, Depth boundary);
  [[nodiscard]] Depth innermost(Tag tag) const { return innermost_[std::to_underlying(tag)]; }

  std::array<Entry, kMaxDepth + 1> stack_;
  std::array<Depth, kTagCount> innermost_{};
  Depth depth_ = 0;
  std::uint32_t serial_ = 0;

  std::vector<Element> elements_;
  std::size_t with_text_ = 1;  // How many of elements_ are known to hold text.
  bool in_block_ = false;
  Depth shallowest_ = 0;  // Since the first text of the current block.
  std::uint32_t holder_ = 0;
};

}  // namespace sang::html
