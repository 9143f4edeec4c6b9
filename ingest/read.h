#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ingest/document.h"

namespace sang {

/// Far above any real page or book, and low enough that several fit in memory at once.
inline constexpr std::size_t kMaxDocumentBytes = std::size_t{64} << 20;

/// Throws `Error` if a document of `size` bytes is past the limit.
void check_document_size(std::size_t size);

/// Reads one document, whose format is known by its content, or for Markdown by its file's `name`.
/// Throws `Error` with the cause, worded to follow the document's name, if it is not one.
[[nodiscard]] Document read_document(std::string_view bytes, std::string_view name = {});

/// The block that `title_of` is taken from. Null if there is no text.
[[nodiscard]] const Block* title_block_of(const Document& document);

/// `line` in at most `limit` bytes: cut after a word if need be, and marked so.
[[nodiscard]] std::string shortened(std::string_view line, std::size_t limit);

/// A line to know a document by: its title, or else how it begins.
[[nodiscard]] std::string title_of(const Document& document);

/// The block of main text that only repeats the title, if there is one and it is not all there is.
[[nodiscard]] const Block* headline_of(const Document& document);

/// The text to show: a line for each block, without the boilerplate and the block to be `omitted`.
[[nodiscard]] std::string main_text(const Document& document, const Block* omitted = nullptr);

}  // namespace sang
