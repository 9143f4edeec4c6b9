#pragma once

#include <cstdint>
#include <string_view>

#include "ingest/html/outline.h"

namespace sang::html {

/// What an element's tag or attributes suggest that it holds. A set of bits.
using Hints = std::uint16_t;
inline constexpr Hints kMenu = 1 << 0;
inline constexpr Hints kFooter = 1 << 1;
inline constexpr Hints kSidebar = 1 << 2;
inline constexpr Hints kRelated = 1 << 3;
inline constexpr Hints kComments = 1 << 4;
inline constexpr Hints kPromotion = 1 << 5;  ///< Advertisements, and pleas to share or subscribe.
inline constexpr Hints kNotice = 1 << 6;     ///< Cookie notices and other dialogs.
inline constexpr Hints kHidden = 1 << 7;
inline constexpr Hints kControl = 1 << 8;
inline constexpr Hints kByline = 1 << 9;
inline constexpr Hints kCaption = 1 << 10;
inline constexpr Hints kHeader = 1 << 11;
inline constexpr Hints kMaybeHidden = 1 << 12;  ///< On some screens, or from screen readers.
inline constexpr Hints kContent = 1 << 13;
inline constexpr Hints kArticle = 1 << 14;
inline constexpr Hints kMain = 1 << 15;

/// The hints that speak firmly against main text, and those that speak for it.
inline constexpr Hints kFurniture =
    kMenu | kFooter | kSidebar | kRelated | kComments | kPromotion | kNotice | kHidden;
inline constexpr Hints kSubstance = kContent | kArticle | kMain;

/// From the words of a class list, an id or a role, such as "site-footer" or "relatedPosts".
[[nodiscard]] Hints hints_in_name(std::string_view name);

/// From everything about the element except its classes, which callers look up once per page.
[[nodiscard]] Hints hints_beside_classes(const Element& element);

}  // namespace sang::html
