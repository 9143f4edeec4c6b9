#pragma once

#include <cstddef>
#include <optional>

#include "ingest/html/outline.h"

namespace sang::html {

/// The block in which the page shows its title, or else its first `<h1>`.
[[nodiscard]] std::optional<std::size_t> find_headline(const Outline& outline);

/// Cuts the site's name off a title like "Headline | Site", if the page shows which part is which.
/// The name becomes a block of boilerplate, and so does the rest if the headline repeats it.
/// `Outline::placements` is not kept in step.
void split_title(Outline& outline, std::optional<std::size_t> headline);

}  // namespace sang::html
