#include "ingest/records/column.h"

#include <algorithm>
#include <array>
#include <functional>

#include "ingest/html/ascii.h"

namespace sang::records {
namespace {

// What a value is shows in its first few lines.
constexpr std::size_t kTellingBytes = 256;

bool is_integer(std::string_view value) {
  if (value.starts_with('-') || value.starts_with('+')) value.remove_prefix(1);
  return !value.empty() && std::ranges::all_of(value, html::is_digit);
}

std::size_t hash_of(std::string_view value) {
  return std::hash<std::string_view>{}(value.substr(0, kTellingBytes)) + value.size();
}

}  // namespace

std::string_view without_zero_fraction(std::string_view value) {
  const std::size_t point = value.find_last_not_of('0');
  const bool is_whole = point != std::string_view::npos && point + 1 < value.size() &&
                        (value[point] == '.' || value[point] == ',') &&
                        is_integer(value.substr(0, point));
  return is_whole ? value.substr(0, point) : value;
}

bool is_numeric(std::string_view value) {
  return value.find_first_not_of("0123456789+-.,:/% eETZ") == std::string_view::npos &&
         std::ranges::any_of(value, html::is_digit) && !html::is_letter(value.front());
}

void Column::add(std::string_view value) {
  value = without_zero_fraction(html::trim(value));
  if (value.empty()) return;
  const std::string_view start = value.substr(0, kTellingBytes);
  const std::size_t spaces = std::ranges::count(start, ' ');
  if (is_numeric(start)) {
    ++numbers_;
    measures_ += is_integer(start) ? 0 : 1;
    for (const std::size_t first : {0, 1}) {
      counted_from_[first] += start == std::to_string(first + count_) ? 1 : 0;
    }
  } else if (spaces == 0) {
    urls_ += start.starts_with("http://") || start.starts_with("https://") ? 1 : 0;
    const bool is_code = std::ranges::any_of(start, html::is_digit) &&
                         std::ranges::all_of(start, [](char c) { return (c & 0x80) == 0; });
    codes_ += is_code ? 1 : 0;
  }
  ++count_;
  bytes_ += value.size();
  words_ += spaces + 1;
  const std::size_t hash = hash_of(value);
  const auto place = std::ranges::lower_bound(hashes_, hash);
  if (place == hashes_.end() || *place != hash) hashes_.insert(place, hash);
}

bool Column::has(std::string_view value) const {
  return std::ranges::binary_search(hashes_, hash_of(without_zero_fraction(html::trim(value))));
}

bool Column::holds_codes() const {
  return count_ > 1 && codes_ == count_ && hashes_.size() == count_;
}

bool Column::holds_prose() const {
  // A Vietnamese label may have five syllables, and a Chinese sentence has no spaces.
  constexpr std::size_t kLabelWords = 5;
  constexpr std::size_t kLabelBytes = 60;
  return !repeats() && (words_ > count_ * kLabelWords || bytes_ > count_ * kLabelBytes);
}

bool Column::is_unique() const {
  // Fewer rows than this may well be one example of each label.
  constexpr std::size_t kEnough = 20;
  return count_ >= kEnough && hashes_.size() * 10 > count_ * 9;
}

bool Column::counts_rows() const {
  // 0, 1 may be two labels.
  return count_ > 2 && std::ranges::max(counted_from_) == count_;
}

bool is_null(std::string_view value) {
  static constexpr std::array<std::string_view, 12> kNulls{"",       "NULL",  "null",    "\\N",
                                                           "NaN",    "#N/A",  "#DIV/0!", "#NAME?",
                                                           "#NULL!", "#NUM!", "#REF!",   "#VALUE!"};
  return std::ranges::contains(kNulls, value);
}

void add_label(std::string_view value, std::vector<std::string>& labels) {
  value = html::trim(value);
  if (!is_null(value)) labels.emplace_back(without_zero_fraction(value));
}

// pandas writes a list of labels as ['a', 'b'], and databases as ["a", "b"].
void add_labels(std::string_view cell, std::vector<std::string>& labels) {
  const bool is_list =
      cell == "[]" || ((cell.starts_with("['") || cell.starts_with("[\"")) && cell.ends_with(']'));
  if (!is_list) return add_label(cell, labels);
  for (std::size_t open = 0; (open = cell.find_first_of("'\"", open)) != std::string_view::npos;) {
    const std::size_t close = std::min(cell.find(cell[open], open + 1), cell.size() - 1);
    add_label(cell.substr(open + 1, close - open - 1), labels);
    open = close + 1;
  }
}

}  // namespace sang::records
