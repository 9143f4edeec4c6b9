#include "ingest/records/label_lists.h"

#include <algorithm>
#include <map>
#include <set>

#include "ingest/records/column.h"

namespace sang::records {
namespace {

constexpr std::string_view kSeparators = ",;|";
// A longer cell is no list of names, and is not worth taking apart.
constexpr std::size_t kLongestList = 1024;

bool is_decimal(std::string_view cell) {
  return std::ranges::count(cell, ',') == 1 &&
         cell.find_first_not_of("0123456789,-") == std::string_view::npos;
}

}  // namespace

std::string label_separators(std::span<const Row> rows, std::size_t column) {
  std::map<std::string_view, std::vector<std::string>> parts_of;
  std::map<std::string, std::size_t> cells_with;
  for (const Row& row : rows) {
    const std::string_view cell = row[column];
    if (!row.damage.empty() || cell.size() > kLongestList || cell.starts_with('[') ||
        is_decimal(cell) || parts_of.contains(cell)) {
      continue;
    }
    std::vector<std::string>& parts = parts_of[cell];
    add_listed_labels(cell, kSeparators, parts);
    for (const std::string& part : std::set(parts.begin(), parts.end())) ++cells_with[part];
  }

  const auto recurs = [&](const std::string& part) { return cells_with.at(part) > 1; };
  std::string separators;
  for (const char separator : kSeparators) {
    std::ptrdiff_t lists_less_names = 0;
    for (const auto& [cell, parts] : parts_of) {
      if (cell.contains(separator)) lists_less_names += std::ranges::any_of(parts, recurs) ? 1 : -1;
    }
    if (lists_less_names > 0) separators += separator;
  }
  return separators;
}

void add_listed_labels(std::string_view cell, std::string_view separators,
                       std::vector<std::string>& labels) {
  if (separators.empty() || cell.starts_with('[')) return add_labels(cell, labels);
  for (std::size_t begin = 0, end = 0; begin < cell.size(); begin = end + 1) {
    end = std::min(cell.find_first_of(separators, begin), cell.size());
    add_label(cell.substr(begin, end - begin), labels);
  }
}

}  // namespace sang::records
