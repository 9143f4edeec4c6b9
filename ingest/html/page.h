#pragma once

#include <string>
#include <string_view>

#include "ingest/document.h"

namespace sang {

/// All the text of a page or a fragment, in blocks separated by one '\n', with its links and its
/// address. All but the main text is marked as boilerplate. `utf8` must be valid UTF-8 under 2 GiB,
/// and may hold NULs. No markup is an error, and time is linear in the input. Leaves `encoding`
/// empty.
[[nodiscard]] Document read_html(std::string_view utf8);

/// Whether the text is a page or a fragment of one, rather than plain text with angle brackets.
[[nodiscard]] bool looks_like_html(std::string_view utf8);

/// The charset label that undecoded bytes give in a `<meta>` tag, or else in an XML declaration;
/// empty if there is none. It is trimmed, but otherwise as written, and may name no known charset.
[[nodiscard]] std::string declared_charset(std::string_view bytes);

}  // namespace sang
