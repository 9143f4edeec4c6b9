#pragma once

#include <algorithm>
#include <string_view>

namespace sang {

/// Before a cell of a table, it tells a spreadsheet that the rest is text.
inline constexpr char kTextMark = '\'';

/// Whether a spreadsheet would run `cell`, or take its quote for the start of a quoted cell. One
/// that has the mark before such text needs another, so that taking one off is always right.
[[nodiscard]] inline bool needs_text_mark(std::string_view cell) {
  const auto first =
      std::ranges::find_if(cell, [](unsigned char c) { return c > ' ' && c != kTextMark; });
  if (first == cell.end()) return false;
  if (*first != '+' && *first != '-') return *first == '=' || *first == '@' || *first == '"';
  // A number may have a sign.
  return !std::all_of(first + 1, cell.end(),
                      [](char c) { return c == '.' || (c >= '0' && c <= '9'); });
}

/// The text that a cell of one of sang's own tables stands for.
[[nodiscard]] inline std::string_view without_text_mark(std::string_view cell) {
  return cell.substr(cell.starts_with(kTextMark) && needs_text_mark(cell) ? 1 : 0);
}

}  // namespace sang
