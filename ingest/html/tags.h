#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace sang::html {

// clang-format off
/// The elements that the scanner knows, in the order of `kTags`.
enum class Tag : std::uint8_t {
  unknown, a, abbr, address, applet, area, article, aside, audio, b, base, basefont, bdi, bdo, big,
  blockquote, body, br, button, canvas, caption, center, cite, code, col, data, dd, del, desc,
  details, dfn, dialog, dir, div, dl, dt, em, embed, fieldset, figcaption, figure, font, footer,
  foreignobject, form, frame, frameset, h1, h2, h3, h4, h5, h6, head, header, hgroup, hr, html, i,
  iframe, img, input, ins, kbd, label, legend, li, link, listing, main, mark, marquee, math, menu,
  meta, nav, nobr, noembed, noframes, noscript, object, ol, optgroup, option, p, param, picture,
  plaintext, pre, q, ruby, s, samp, script, search, section, select, small, source, span, strike,
  strong, style, sub, summary, sup, svg, table, tbody, td, template_, textarea, tfoot, th, thead,
  time, title, tr, track, tt, u, ul, var, video, wbr, xmp,
};
// clang-format on

/// What an element does to the text and to the other elements. A set of bits.
using Traits = std::uint8_t;
inline constexpr Traits kInline = 0;
inline constexpr Traits kBlock = 1;       ///< Separates words.
inline constexpr Traits kClosesP = 2;     ///< Ends an open `<p>`.
inline constexpr Traits kVoid = 4;        ///< Has no content and no end tag.
inline constexpr Traits kScope = 8;       ///< End tags inside it do not reach outside.
inline constexpr Traits kHeading = 16;    ///< `<h1>` to `<h6>`.
inline constexpr Traits kOpaque = 32;     ///< Holds raw text that a browser does not show.
inline constexpr Traits kLeavesSvg = 64;  ///< Cannot be SVG, so it ends an unclosed `<svg>`.
inline constexpr Traits kParagraph = kBlock | kClosesP;

struct TagInfo {
  char name[15];
  Traits traits;
};

// clang-format off
inline constexpr TagInfo kTags[] = {
    {"", kInline}, {"a", kInline}, {"abbr", kInline}, {"address", kParagraph}, {"applet", kScope},
    {"area", kVoid}, {"article", kParagraph}, {"aside", kParagraph}, {"audio", kInline},
    {"b", kLeavesSvg}, {"base", kVoid}, {"basefont", kVoid}, {"bdi", kInline}, {"bdo", kInline},
    {"big", kLeavesSvg}, {"blockquote", kParagraph | kLeavesSvg}, {"body", kBlock | kLeavesSvg},
    {"br", kBlock | kVoid | kLeavesSvg}, {"button", kBlock | kScope}, {"canvas", kInline},
    {"caption", kBlock | kScope}, {"center", kParagraph | kLeavesSvg}, {"cite", kInline},
    {"code", kLeavesSvg}, {"col", kVoid}, {"data", kInline}, {"dd", kParagraph | kLeavesSvg},
    {"del", kInline}, {"desc", kInline}, {"details", kParagraph}, {"dfn", kInline},
    {"dialog", kParagraph}, {"dir", kParagraph}, {"div", kParagraph | kLeavesSvg},
    {"dl", kParagraph | kLeavesSvg}, {"dt", kParagraph | kLeavesSvg}, {"em", kLeavesSvg},
    {"embed", kVoid | kLeavesSvg}, {"fieldset", kParagraph}, {"figcaption", kParagraph},
    {"figure", kParagraph}, {"font", kInline}, {"footer", kParagraph}, {"foreignobject", kInline},
    {"form", kParagraph}, {"frame", kBlock | kVoid}, {"frameset", kBlock},
    {"h1", kParagraph | kHeading | kLeavesSvg}, {"h2", kParagraph | kHeading | kLeavesSvg},
    {"h3", kParagraph | kHeading | kLeavesSvg}, {"h4", kParagraph | kHeading | kLeavesSvg},
    {"h5", kParagraph | kHeading | kLeavesSvg}, {"h6", kParagraph | kHeading | kLeavesSvg},
    {"head", kBlock | kLeavesSvg}, {"header", kParagraph}, {"hgroup", kParagraph},
    {"hr", kParagraph | kVoid | kLeavesSvg}, {"html", kBlock}, {"i", kLeavesSvg},
    {"iframe", kOpaque}, {"img", kVoid | kLeavesSvg}, {"input", kVoid}, {"ins", kInline},
    {"kbd", kInline}, {"label", kInline}, {"legend", kBlock}, {"li", kParagraph | kLeavesSvg},
    {"link", kVoid}, {"listing", kParagraph | kLeavesSvg}, {"main", kParagraph}, {"mark", kInline},
    {"marquee", kBlock | kScope}, {"math", kInline}, {"menu", kParagraph | kLeavesSvg},
    {"meta", kVoid | kLeavesSvg}, {"nav", kParagraph}, {"nobr", kLeavesSvg}, {"noembed", kOpaque},
    {"noframes", kBlock}, {"noscript", kOpaque}, {"object", kScope},
    {"ol", kParagraph | kLeavesSvg}, {"optgroup", kBlock}, {"option", kBlock},
    {"p", kParagraph | kLeavesSvg}, {"param", kVoid}, {"picture", kInline},
    {"plaintext", kParagraph}, {"pre", kParagraph | kLeavesSvg}, {"q", kInline},
    {"ruby", kLeavesSvg}, {"s", kLeavesSvg}, {"samp", kInline}, {"script", kOpaque},
    {"search", kParagraph}, {"section", kParagraph}, {"select", kBlock}, {"small", kLeavesSvg},
    {"source", kVoid}, {"span", kLeavesSvg}, {"strike", kLeavesSvg}, {"strong", kLeavesSvg},
    {"style", kOpaque}, {"sub", kLeavesSvg}, {"summary", kParagraph}, {"sup", kLeavesSvg},
    {"svg", kInline}, {"table", kParagraph | kScope | kLeavesSvg}, {"tbody", kBlock},
    {"td", kBlock | kScope}, {"template", kInline}, {"textarea", kBlock}, {"tfoot", kBlock},
    {"th", kBlock | kScope}, {"thead", kBlock}, {"time", kInline}, {"title", kBlock},
    {"tr", kBlock}, {"track", kVoid}, {"tt", kLeavesSvg}, {"u", kLeavesSvg},
    {"ul", kParagraph | kLeavesSvg}, {"var", kLeavesSvg}, {"video", kInline}, {"wbr", kVoid},
    {"xmp", kParagraph},
};
// clang-format on

inline constexpr std::size_t kTagCount = static_cast<std::size_t>(Tag::xmp) + 1;
static_assert(std::size(kTags) == kTagCount);

/// Whether `tag` has any of `traits`.
constexpr bool has(Tag tag, Traits traits) {
  return (kTags[std::to_underlying(tag)].traits & traits) != 0;
}

/// In lower case; empty for `Tag::unknown`.
constexpr std::string_view name_of(Tag tag) { return kTags[std::to_underlying(tag)].name; }

/// The tag called `name`, in any letter case. Memory may be read up to `limit`, which is at or
/// past the end of the name.
[[nodiscard]] Tag find_tag(std::string_view name, const char* limit);

}  // namespace sang::html
