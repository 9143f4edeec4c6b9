#pragma once

#include <string_view>

#include "ingest/charset.h"
#include "ingest/document.h"

namespace sang {

/// Decodes `bytes` anew if they hold Vietnamese in an old encoding, which no detector knows and few
/// pages declare. The result is then right, or fit for `repaired`.
void reconsider_charset(std::string_view bytes, Decoded& decoded);

/// Rewrites the Vietnamese that was taken for windows-1252: TCVN3, VNI, VISCII, windows-1258 and
/// UTF-8. Blocks and links keep their words, and `encoding` names what was found. Linear in time.
[[nodiscard]] Document repaired(Document document);

/// The same for a title or a label. The text `beside` it helps to tell which encoding it is in.
[[nodiscard]] std::string repaired_line(std::string_view line, std::string_view beside = {});

}  // namespace sang
