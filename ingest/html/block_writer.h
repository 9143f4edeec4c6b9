#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/document.h"
#include "ingest/html/kernels.h"

namespace sang::html {

/// Writes the text, blocks and links of a document: decodes references, collapses white space, and
/// leaves out blocks with nothing to read.
class BlockWriter {
 public:
  /// Adds characters to the current block. Returns whether any of them was visible.
  bool write(std::string_view source) { return append(source, true); }

  /// The same, where '&' is only an ampersand.
  bool write_verbatim(std::string_view source) { return append(source, false); }

  /// Ends the current block. Returns whether there was one.
  bool end_block() { return size_ > block_begin_ && close_block(); }

  /// Makes what is written from now on the anchor text of a link. Ends the link before it.
  void begin_link(std::string target);
  void end_link();

  /// The blocks ended so far. They are body text until the caller says otherwise.
  [[nodiscard]] std::vector<Block>& blocks() { return document_.blocks; }

  /// Ends the current block and link, and hands over the document.
  [[nodiscard]] Document finish() &&;

 private:
  bool append(std::string_view source, bool decode);
  bool close_block();
  void trim_links();

  Kernels kernels_ = best_kernels();
  Document document_;  // Its text is a buffer, of which the first size_ bytes are in use.
  std::uint32_t size_ = 0;
  std::uint32_t block_begin_ = 0;
  bool space_pending_ = false;
  bool in_link_ = false;
};

}  // namespace sang::html
