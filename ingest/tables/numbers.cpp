#include "ingest/tables/numbers.h"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "ingest/records/column.h"
#include "ingest/unicode.h"

namespace sang::records {
namespace {

std::optional<float> parse_plain(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool fits = std::abs(number) <= std::numeric_limits<float>::max();
  if (error != std::errc() || end != text.end() || !fits) return std::nullopt;
  return static_cast<float>(number) + 0.0F;  // Minus zero is zero.
}

// Whether `mark` only parts the digits of `whole` into thousands.
bool is_grouped(std::string_view whole, char mark) {
  constexpr std::size_t kGroup = 4;  // A mark and three digits.
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (whole.size() % kGroup == 0 || whole.starts_with('0')) return false;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    if ((whole[i] == mark) != ((whole.size() - i) % kGroup == 0)) return false;
  }
  return true;
}

}  // namespace

bool is_blank(std::string_view cell) { return cell == "?" || is_null(cell); }

bool is_blank_number(std::string_view cell) {
  static constexpr std::array<std::string_view, 11> kBlanks{
      "unknown", "Unknown", "missing", "none", "NA", "N/A", "n/a", "nan", "None", "-", "."};
  return is_blank(cell) || std::ranges::contains(kBlanks, cell);
}

std::optional<float> parse_number(std::string_view cell, char decimal) {
  if (cell.empty()) return std::nullopt;
  std::string narrow;  // Full-width digits, no-break spaces and the minus sign, as in ASCII.
  if (constexpr std::size_t kLongest = 64; !is_ascii(cell) && cell.size() <= kLongest)
    cell = narrow = absl::StrReplaceAll(folded(cell), {{"−", "-"}});
  for (const std::string_view sign : {"$", "€", "£", "₫", "đ"}) {
    if (cell.starts_with(sign) && sign != "đ") cell.remove_prefix(sign.size());
    if (cell.ends_with(sign)) cell.remove_suffix(sign.size());
  }
  if (cell.starts_with(' ')) cell.remove_prefix(1);
  if (cell.ends_with(' ')) cell.remove_suffix(1);
  if (cell.starts_with('+')) cell.remove_prefix(1);
  if (cell.ends_with('%')) cell.remove_suffix(1);
  if (decimal == '.') {
    if (const auto number = parse_plain(cell)) return number;
  }
  const char other_mark = decimal == '.' ? ',' : '.';
  const char thousands = cell.contains(' ') ? ' ' : other_mark;
  const std::string_view whole = cell.substr(0, cell.find(decimal));
  if (cell.find(thousands, whole.size()) != std::string_view::npos) return std::nullopt;
  if (whole.contains(thousands) && !is_grouped(whole, thousands)) return std::nullopt;
  std::string plain(cell);
  std::erase(plain, thousands);
  std::ranges::replace(plain, decimal, '.');
  return parse_plain(plain);
}

}  // namespace sang::records
