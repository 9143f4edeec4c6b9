#include "ingest/records/layout.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <tuple>
#include <utility>

#include "ingest/records/names.h"
#include "ingest/records/shapes.h"

namespace sang::records {
namespace {

constexpr std::size_t kMaxNameBytes = 80;
constexpr int kMaxNameWords = 4;

// R and other programs call them v1, v2, v3.
bool names_a_series(const Row& row) {
  if (row.used() < 2 || row[0].size() < 2 || !row[0].ends_with('1')) return false;
  const std::string stem(row[0].substr(0, row[0].size() - 1));
  for (std::size_t i = 1; i < row.used(); ++i) {
    if (row[i] != stem + std::to_string(i + 1)) return false;
  }
  return true;
}

// Whether the first row is unlike those below it, as a header is.
bool starts_with_header(std::span<const Row> rows, const RecordOptions& options) {
  const Row& row = rows.front();
  if (numbers_its_columns(row)) return true;
  if (!could_be_names(row)) return false;
  const std::vector<Column> below = columns_of(rows.subspan(1), row.size());
  const auto is_sentence = [](std::string_view cell) {
    return std::ranges::count(cell, ' ') >= kMaxNameWords;
  };
  bool is_unlike = known_names(row, options) > 0 || names_a_series(row);
  if (!is_unlike && count_cells(row, is_sentence) > 0) return false;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string_view cell = row[i];
    if (cell.empty()) continue;
    if (below[i].has(cell)) return false;
    const bool is_one_word =
        !cell.contains(' ') && cell.size() * 2 * (rows.size() - 1) < below[i].bytes();
    is_unlike = is_unlike || (below[i].holds_numbers() && !is_numeric(cell)) ||
                (below[i].holds_prose() && (is_one_word || meaning_of(cell).role == Role::text));
  }
  return is_unlike;
}

// With no header below them, rows of one cell may be records whose other cells are empty.
bool are_titles(std::span<const Row> rows, std::size_t count) {
  const auto table = rows.subspan(count);
  const Column first = columns_of(table, usual_width(table).cells).front();
  return std::ranges::all_of(rows.first(count), [&](const Row& row) {
    return row.size() == 1 || ((first.holds_numbers() || first.repeats()) && !first.has(row[0]));
  });
}

}  // namespace

std::size_t known_names(const Row& row, const RecordOptions& options) {
  if (!row.damage.empty()) return 0;
  return count_cells(row, [&](std::string_view cell) {
    if (cell.size() > kMaxNameBytes || is_numeric(cell)) return false;
    if (cell == options.text_field || cell == options.label_field || cell == options.id_field) {
      return true;
    }
    const Meaning meaning = meaning_of(cell);
    return meaning.is_sure || (meaning.role != Role::unknown && !cell.contains(' '));
  });
}

bool could_be_names(const Row& row) {
  return row.damage.empty() && count_cells(row, is_numeric) * 2 < filled_cells(row) &&
         count_cells(row, [](std::string_view cell) { return cell.size() > kMaxNameBytes; }) == 0;
}

std::optional<std::size_t> named_header(std::span<const Row> rows, const RecordOptions& options) {
  std::optional<std::size_t> best;
  std::size_t most = 1;
  for (std::size_t i = 0; i < std::min(rows.size(), kMaxTitleRows + 1); ++i) {
    const std::size_t known = known_names(rows[i], options);
    if (known > most) std::tie(best, most) = std::pair(i, known);
  }
  return best;
}

// A row of data may come again too, but then its cells are in other rows as well, or it is common.
std::optional<std::vector<Row>> without_repeated_header(std::span<const Row> rows) {
  constexpr std::size_t kFewestRowsPerHeader = 4;
  const std::size_t top = count_titles(rows);
  const Row& header = rows[top];
  const auto is_copy = [&](const Row& row) { return row.has_cells_of(header); };
  const std::size_t copies = std::ranges::count_if(rows, is_copy);
  if (copies < 2 || !could_be_names(header)) return std::nullopt;

  std::vector<Row> once(rows.begin(), rows.begin() + top + 1);
  std::ranges::remove_copy_if(rows.subspan(top + 1), std::back_inserter(once), is_copy);
  const std::vector<Column> below = columns_of(std::span(once).subspan(top + 1), header.size());
  bool is_sure = known_names(header) > 1;
  for (std::size_t i = 0; i < header.size(); ++i) {
    if (header[i].empty()) continue;
    if (below[i].has(header[i])) return std::nullopt;
    is_sure = is_sure || (below[i].holds_numbers() && !is_numeric(header[i]));
  }
  if (!is_sure && copies * kFewestRowsPerHeader > rows.size()) return std::nullopt;
  return once;
}

Layout find_layout(std::span<const Row> rows, const RecordOptions& options) {
  Layout layout;
  const auto named = named_header(rows, options);
  const std::size_t titles = named.value_or(count_titles(rows));
  layout.has_header = named || starts_with_header(rows.subspan(titles), options);
  layout.title_rows = layout.has_header || are_titles(rows, titles) ? titles : 0;

  rows = rows.subspan(layout.title_rows);
  if (!layout.has_header) {
    layout.columns = columns_of(rows, usual_width(rows).cells);
    return layout;
  }
  const Row& header = rows.front();
  if (rows.size() > 1) {
    const std::vector<Column> below = columns_of(rows.subspan(2), rows[1].size());
    layout.has_units = is_units(rows[1], [&](std::size_t i) { return below[i].holds_numbers(); });
  }
  layout.columns = columns_of(rows.subspan(layout.has_units ? 2 : 1), header.size());
  if (numbers_its_columns(header)) return layout;
  for (std::size_t i = 0; i < header.size(); ++i) layout.columns[i].name = header[i];
  return layout;
}

}  // namespace sang::records
