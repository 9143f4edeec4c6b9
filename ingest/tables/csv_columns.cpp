#include "ingest/tables/csv_columns.h"

#include <algorithm>
#include <utility>

#include "ingest/records/names.h"
#include "ingest/records/shapes.h"
#include "ingest/tables/numbers.h"
#include "ingest/tables/profile.h"
#include "ingest/unicode.h"

namespace sang::records {
namespace {

using Use = FileColumn::Use;

// A header has words over numbers, or else few of its cells come again below it.
bool is_header(const Row& row, const std::vector<Profile>& below, const ContainerContext& context) {
  std::size_t again = 0;
  std::size_t numbers = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string_view cell = row[i];
    if (is_blank_number(cell) || i >= below.size()) continue;
    if (context.headings != nullptr &&
        std::ranges::count(*context.headings, composed(cell), &Heading::name) > 0) {
      return true;
    }
    const bool is_number = is_numeric(cell);
    if (!is_number && below[i].holds_numbers() && !below[i].values().empty()) return true;
    numbers += is_number ? 1 : 0;
    again += below[i].values().has(cell) ? 1 : 0;
  }
  const bool is_alone =
      std::ranges::all_of(below, [](const Profile& each) { return each.values().empty(); });
  if (is_alone && context.headings != nullptr && context.headings->front().name == "column 1")
    return false;
  return (numbers_its_columns(row) && row.size() > 2) || (numbers == 0 && again == 0);
}

// The rows to pass over: titles, lines such as "Exported:,today", and names for groups of columns.
// Only a row that is fuller than they are, and is beyond doubt a header, shows them to be such.
std::size_t rows_above_header(std::span<const Row> rows) {
  const auto first = rows.first(std::min(rows.size(), kMaxTitleRows + 1));
  const auto fullest = std::ranges::max_element(
      first, {}, [](const Row& row) { return row.damage.empty() ? filled_cells(row) : 0; });
  const std::size_t above = fullest - first.begin();
  if (above == 0) return 0;
  const std::vector<Profile> below = columns_of<Profile>(rows.subspan(above + 1), fullest->size());
  bool is_over_numbers = false;
  for (std::size_t i = 0; i < below.size(); ++i) {
    const std::string_view cell = (*fullest)[i];
    if (cell.empty()) continue;
    if (is_numeric(cell) || is_blank_number(cell) || below[i].values().has(cell)) return 0;
    is_over_numbers = is_over_numbers || below[i].values().holds_numbers();
  }
  const auto is_sparse = [&](const Row& row) {
    return 2 * filled_cells(row) < filled_cells(*fullest);
  };
  return is_over_numbers || std::ranges::all_of(first.first(above), is_sparse) ? above : 0;
}

// A few rows cannot show whether their phrases are categories or texts.
bool may_be_short_texts(std::span<const Row> rows) {
  constexpr std::size_t kRowsToTell = 5;
  const auto is_phrase = [](std::string_view cell) { return std::ranges::count(cell, ' ') > 1; };
  return rows.size() < kRowsToTell &&
         std::ranges::any_of(rows, [&](const Row& row) { return count_cells(row, is_phrase) > 0; });
}

// Beside a text, it takes numbers to make a table: more labels, authors and dates do not.
bool make_a_table(const std::vector<FileColumn>& columns, bool has_header) {
  std::size_t data = 0;
  std::size_t numbers = 0;
  std::size_t unexplained = 0;
  bool has_text = false;
  for (const FileColumn& column : columns) {
    has_text = has_text || column.use == Use::text;
    if (column.use != Use::number && column.use != Use::category) continue;
    ++data;
    if (meaning_of(column.name).role != Role::unknown) continue;
    ++unexplained;
    numbers += column.use == Use::number && !column.could_be_class ? 1 : 0;
  }
  if (has_text) return has_header && numbers > 0 && data >= 2;
  return data >= 2 && unexplained > 0;
}

}  // namespace

std::optional<CsvTable> find_table(std::string_view file, std::span<const Row> sample,
                                   char delimiter, const ContainerContext& context) {
  const RecordOptions& options = context.fields;
  const bool is_wanted = context.headings != nullptr
                             ? !context.headings->empty()
                             : options.as == ReadAs::table || !options.ignore.empty();
  const bool is_open = context.headings == nullptr && options.text_field.empty();
  if (options.as == ReadAs::records || (!is_wanted && !is_open)) return std::nullopt;

  const Width common = usual_width(sample);
  // A few stray delimiters do not make a second column.
  const std::size_t lone = std::ranges::count(sample, 1, &Row::size);
  const std::size_t usual = lone > common.rows ? 1 : common.cells;
  const auto top = std::ranges::find_if(
      sample.subspan(rows_above_header(sample)),
      [&](const Row& row) { return row.damage.empty() && (row.used() > 1 || usual == 1); });
  if (top == sample.end()) return std::nullopt;
  std::size_t first = top - sample.begin();
  const std::size_t width = std::max(top->used(), std::min(usual, top->size()));
  std::optional<std::size_t> header;
  if (is_header(*top, columns_of<Profile>(sample.subspan(first + 1), width), context)) {
    header = first++;
    if (first + 1 < sample.size()) {
      const auto below = columns_of<Profile>(sample.subspan(first + 1), width);
      const auto holds_numbers = [&](std::size_t i) {
        return i < width && below[i].values().holds_numbers();
      };
      if (is_units(sample[first], holds_numbers)) ++first;
    }
  }
  auto rows = sample.subspan(first);
  if (!rows.empty() && is_total(rows.back())) rows = rows.first(rows.size() - 1);
  std::vector<FileColumn> columns;
  std::vector<FileColumn> filled;
  for (const Profile& profile : columns_of<Profile>(rows, width)) {
    const std::string name(header ? (*top)[columns.size()] : "");
    columns.push_back(profile.as_column(name, columns.empty(), delimiter == ';' ? ',' : '.'));
    if (!profile.values().empty()) {
      filled.push_back(columns.back());
    } else if (name.empty()) {
      columns.back().use = Use::ignored;
    }
  }
  if (!is_wanted && (may_be_short_texts(rows) || !make_a_table(filled, header.has_value())))
    return std::nullopt;
  return CsvTable{header, first, RowPlan(file, std::move(columns), context)};
}

}  // namespace sang::records
