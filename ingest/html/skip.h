#pragma once

#include <string_view>

#include "ingest/html/tokenizer.h"

// Ways past the elements whose content is not read as ordinary markup. Each is called just after
// the element's start tag.
namespace sang::html {

/// Takes the raw content of a `kOpaque` element, such as a script.
std::string_view take_opaque(Tokenizer& tokens, Tag tag);

/// Takes the content of a `<title>`. One that is left unclosed ends at the next '<'.
std::string_view take_title(Tokenizer& tokens);

/// Passes over a `<template>`, with its end tag.
void skip_template(Tokenizer& tokens);

/// Passes over an `<svg>`. Returns the first token that is not part of it.
Token skip_svg(Tokenizer& tokens);

}  // namespace sang::html
