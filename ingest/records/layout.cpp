#include "ingest/records/layout.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "ingest/records/names.h"

namespace sang::records {
namespace {

// The rarest in prose comes first, and wins a tie.
constexpr std::string_view kDelimiters = "\t;,";
constexpr std::size_t kTrialRows = 50;
constexpr std::size_t kMaxTitleRows = 10;
constexpr std::size_t kMaxNameBytes = 80;
constexpr int kMaxNameWords = 4;

std::vector<Row> first_rows(std::string_view head, char delimiter) {
  Rows reader(TextStream(read_from(head)), delimiter);
  std::vector<Row> rows;
  for (Row row; rows.size() < kTrialRows && reader.next(row);) rows.push_back(row);
  return rows;
}

struct Width {
  std::size_t cells = 0;
  std::size_t rows = 0;
};

// The commonest number of cells above one, since titles and notes have one.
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

template <typename Test>
std::size_t count_cells(const Row& row, const Test& test) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < row.size(); ++i) count += !row[i].empty() && test(row[i]) ? 1 : 0;
  return count;
}

std::size_t filled_cells(const Row& row) {
  return count_cells(row, [](std::string_view) { return true; });
}

// How many cells of a row are known names. A phrase that merely ends in one may be data.
std::size_t known_names(const Row& row, const RecordOptions& options = {}) {
  if (!row.damage.empty()) return 0;
  return count_cells(row, [&](std::string_view cell) {
    if (cell.size() > kMaxNameBytes || is_numeric(cell)) return false;
    if (cell == options.text_field || cell == options.label_field || cell == options.id_field) {
      return true;
    }
    const Meaning meaning = meaning_of(cell);
    return meaning.is_sure ||
           (meaning.role != Role::unknown && cell.find(' ') == std::string::npos);
  });
}

// A table's columns may be named for numbers, but not the bulk of them.
bool could_be_names(const Row& row) {
  return row.damage.empty() && count_cells(row, is_numeric) * 2 < filled_cells(row) &&
         count_cells(row, [](std::string_view cell) { return cell.size() > kMaxNameBytes; }) == 0;
}

// The row with most known names, if it has more than one.
std::optional<std::size_t> named_header(std::span<const Row> rows, const RecordOptions& options) {
  std::optional<std::size_t> best;
  std::size_t most = 1;
  for (std::size_t i = 0; i < std::min(rows.size(), kMaxTitleRows + 1); ++i) {
    const std::size_t known = known_names(rows[i], options);
    if (known > most) std::tie(best, most) = std::pair(i, known);
  }
  return best;
}

std::vector<Column> columns_of(std::span<const Row> rows, std::size_t width) {
  std::vector<Column> columns(width);
  for (const Row& row : rows) {
    if (!row.damage.empty() || row.used() > width) continue;
    for (std::size_t i = 0; i < row.used(); ++i) columns[i].add(row[i]);
  }
  return columns;
}

// pandas calls columns that have no names 0, 1, 2.
bool numbers_its_columns(const Row& row) {
  const std::size_t first = row[0].empty() ? 1 : 0;
  for (std::size_t i = first; i < row.size(); ++i) {
    if (row[i] != std::to_string(i - first)) return false;
  }
  return row.size() > 1;
}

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
    const bool is_one_word = cell.find(' ') == std::string_view::npos &&
                             cell.size() * 2 * (rows.size() - 1) < below[i].bytes();
    is_unlike = is_unlike || (below[i].holds_numbers() && !is_numeric(cell)) ||
                (below[i].holds_prose() && (is_one_word || meaning_of(cell).role == Role::text));
  }
  return is_unlike;
}

// The leading rows of one cell, in a table of more.
std::size_t count_titles(std::span<const Row> rows) {
  const auto is_title = [](const Row& row) { return row.damage.empty() && row.used() == 1; };
  const std::size_t titles = std::ranges::find_if_not(rows, is_title) - rows.begin();
  return titles < rows.size() && titles <= kMaxTitleRows ? titles : 0;
}

// With no header below them, rows of one cell may be records whose other cells are empty.
bool are_titles(std::span<const Row> rows, std::size_t count) {
  const auto table = rows.subspan(count);
  const Column first = columns_of(table, usual_width(table).cells).front();
  return std::ranges::all_of(rows.first(count), [&](const Row& row) {
    return row.size() == 1 || ((first.holds_numbers() || first.repeats()) && !first.has(row[0]));
  });
}

// Whether the first row has only words, and only over columns of numbers.
bool starts_with_units(std::span<const Row> rows) {
  if (rows.empty() || !rows[0].damage.empty() || count_cells(rows[0], is_numeric) > 0) return false;
  const Row& row = rows.front();
  const auto rest = rows.subspan(1, std::min(rows.size() - 1, kTrialRows));
  const std::vector<Column> below = columns_of(rest, row.size());
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!row[i].empty() && !below[i].holds_numbers()) return false;
  }
  return true;
}

// Empty unless two in three of the first rows fit one table.
std::vector<Column> tsv_columns(std::string_view head) {
  if (head.find('\t') == std::string_view::npos) return {};
  const std::vector<Row> rows = first_rows(head, '\t');
  const Width width = usual_width(rows);
  return width.rows * 3 >= rows.size() * 2 ? columns_of(rows, width.cells) : std::vector<Column>();
}

}  // namespace

std::optional<char> declared_delimiter(std::string_view head) {
  const std::string_view line = head.substr(0, head.find_first_of("\r\n"));
  if (line.size() == 5 && line.starts_with("sep=")) return line[4];
  if (line.size() == 7 && line.starts_with("\"sep=")) return line[5];
  return std::nullopt;
}

char find_delimiter(std::string_view head) {
  if (const auto declared = declared_delimiter(head)) return *declared;
  char best = kNoDelimiter;
  std::pair<bool, double> best_score{false, 0.5};
  for (const char delimiter : kDelimiters) {
    if (head.find(delimiter) == std::string_view::npos) continue;
    const std::vector<Row> rows = first_rows(head, delimiter);
    if (rows.empty()) continue;
    if (rows[0].size() == kMaxCells) return delimiter;  // So that it is refused for its width.
    const bool has_header = named_header(rows, {}).has_value();
    const auto table = std::span(rows).subspan(count_titles(rows));
    // Under a lone "text", the commas of sentences part nothing.
    if (!has_header && rows[0].size() == 1 && meaning_of(rows[0][0]).role == Role::text &&
        known_names(rows[0]) == 1 && delimiter != '\t') {
      continue;
    }
    const std::pair score{has_header, static_cast<double>(usual_width(table).rows) /
                                          static_cast<double>(table.size())};
    if (score > best_score) std::tie(best, best_score) = std::pair(delimiter, score);
  }
  return best;
}

bool is_table_of_texts(std::string_view head) {
  const std::vector<Row> rows = first_rows(head, find_delimiter(head));
  if (rows.empty()) return false;
  const auto table = std::span(rows).subspan(named_header(rows, {}).value_or(count_titles(rows)));
  const Row& header = table.front();
  const auto names_text = [](std::string_view cell) { return meaning_of(cell).role == Role::text; };
  if (!could_be_names(header) || count_cells(header, names_text) == 0) return false;
  // "Comment, please" may begin a letter: with one known name, it takes more rows to be sure.
  const std::size_t names = known_names(header);
  const std::size_t enough = names > 1 ? 2 : 4;
  const Width width = usual_width(table);
  return names > 0 && width.cells == header.size() && width.rows >= enough &&
         width.rows * 3 >= table.size() * 2;
}

bool is_tsv(std::string_view head) {
  return std::ranges::count_if(tsv_columns(head), std::not_fn(&Column::empty)) > 1;
}

bool is_labeled_tsv(std::string_view head) {
  const std::vector<Column> columns = tsv_columns(head);
  // One value throughout is a list's bullet.
  const auto holds_labels = [](const Column& column) {
    return column.repeats() && column.distinct() > 1;
  };
  return std::ranges::any_of(columns, &Column::holds_prose) &&
         std::ranges::any_of(columns, holds_labels);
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
  layout.has_units = starts_with_units(rows.subspan(1));
  layout.columns = columns_of(rows.subspan(layout.has_units ? 2 : 1), header.size());
  if (numbers_its_columns(header)) return layout;
  for (std::size_t i = 0; i < header.size(); ++i) layout.columns[i].name = header[i];
  return layout;
}

}  // namespace sang::records
