#include "ingest/records/dialect.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>
#include "ingest/containers/byte_stream.h"
#include "ingest/records/layout.h"
#include "ingest/records/names.h"
#include "ingest/records/shapes.h"

namespace sang::records {
namespace {

// The rarest in prose comes first, and wins a tie.
constexpr std::string_view kDelimiters = "\t;,";
constexpr std::size_t kTrialRows = 50;

std::vector<Row> first_rows(std::string_view head, char delimiter) {
  Rows reader(TextStream(source_of(head)), delimiter);
  std::vector<Row> rows;
  for (Row row; rows.size() < kTrialRows && reader.next(row);) rows.push_back(row);
  return rows;
}

// Empty unless two in three of the first rows fit one table.
std::vector<Column> tsv_columns(std::string_view head) {
  if (!head.contains('\t')) return {};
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
    if (!head.contains(delimiter)) continue;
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

}  // namespace sang::records
