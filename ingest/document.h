#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sang {

/// The part that a block plays in its document. The values are stored.
enum class Field : std::uint8_t { title = 0, heading = 1, body = 2 };

/// A stretch of `Document::text` that no pair of words crosses: a paragraph, a cell, a heading.
struct Block {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  Field field = Field::body;
  bool boilerplate = false;  ///< A menu, footer or the like, rather than main text.
};

/// A hyperlink. Its anchor text is a stretch of `Document::text`, which may span blocks.
struct Link {
  std::string target;  ///< As written, so possibly relative.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A field of a record that holds text, but not the record's own. It gives no terms unless asked
/// for.
struct OtherField {
  std::string name;
  std::string text;
};

/// What a reader makes of some bytes: all the text in the writer's own spelling, as valid UTF-8.
struct Document {
  std::string text;
  std::vector<Block> blocks;  ///< In order, never empty or overlapping; white space between them.
  std::vector<Link> links;
  std::string url;       ///< Where the document says that it lives, if it does.
  std::string encoding;  ///< The charset that the bytes were in.
  std::string cells;     ///< If it is a row of a table. See cells.h.

  std::vector<OtherField> other_fields;

  [[nodiscard]] std::string_view text_of(const Block& block) const {
    return std::string_view(text).substr(block.begin, block.end - block.begin);
  }
};

}  // namespace sang
