#pragma once

#include <string>
#include <string_view>

#include "ingest/document.h"
#include "ingest/hash_vector.h"

namespace sang {

/// Appends the stored form of a document's text, blocks and links.
void encode_document(const Document& document, std::string& out);
[[nodiscard]] Document decode_document(std::string_view bytes);

/// Appends the stored form of a hash vector. A word is kept as its spelling, which is shorter than
/// its hash and gives it back, and a pair as the numbers of its words.
void encode_vector(const HashVector& vector, std::string& out);
/// The spellings in `vector` point into `bytes`.
void decode_vector(std::string_view bytes, HashVector& vector);

}  // namespace sang
