#include "ingest/records/shapes.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "ingest/records/names.h"
#include "ingest/tables/numbers.h"

namespace sang::records {

std::size_t filled_cells(const Row& row) {
  return count_cells(row, [](std::string_view) { return true; });
}

Width usual_width(std::span<const Row> rows) {
  std::map<std::size_t, std::size_t> counts;
  for (const Row& row : rows) {
    if (row.damage.empty() && row.size() > 1) ++counts[row.size()];
  }
  Width usual{.cells = 1};
  for (const auto& [cells, count] : counts) {
    if (count > usual.rows) usual = {cells, count};
  }
  return usual;
}

std::size_t count_titles(std::span<const Row> rows) {
  const auto is_title = [](const Row& row) { return row.damage.empty() && row.used() == 1; };
  const std::size_t titles = std::ranges::find_if_not(rows, is_title) - rows.begin();
  return titles < rows.size() && titles <= kMaxTitleRows ? titles : 0;
}

bool numbers_its_columns(const Row& row) {
  const std::size_t first = row[0].empty() ? 1 : 0;
  for (std::size_t i = first; i < row.size(); ++i) {
    if (row[i] != std::to_string(i - first)) return false;
  }
  return row.size() > 1;
}

bool is_units(const Row& row, const std::function<bool(std::size_t)>& holds_numbers) {
  bool has_units = false;
  for (std::size_t i = 0; i < row.used(); ++i) {
    const bool is_unit = !is_numeric(row[i]) && holds_numbers(i);
    if (!is_unit && !is_blank_number(row[i])) return false;
    has_units = has_units || (is_unit && (row[i] == "-" || !is_blank_number(row[i])));
  }
  return has_units && row.damage.empty();
}

bool is_total(const Row& row) {
  constexpr std::array<std::string_view, 6> kWords{"total", "totals", "grand total",
                                                   "sum",   "tong",   "tong cong"};
  constexpr std::size_t kLongestWord = 20;
  if (!row.damage.empty() || row[0].size() > kLongestWord) return false;
  const std::size_t numbers = count_cells(row, is_numeric);
  return numbers > 0 && filled_cells(row) == numbers + 1 &&
         std::ranges::find(kWords, plain_name(row[0])) != kWords.end();
}

}  // namespace sang::records
