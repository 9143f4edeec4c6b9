#include "ingest/tables/csv_columns.h"

#include <algorithm>
#include <map>
#include <utility>

#include "ingest/records/layout.h"
#include "ingest/records/names.h"
#include "ingest/tables/numbers.h"
#include "ingest/tables/profile.h"
#include "ingest/unicode.h"

namespace sang::records {
namespace {

using Use = FileColumn::Use;

std::size_t usual_width(std::span<const Row> rows) {
  std::map<std::size_t, std::size_t> counts;
  for (const Row& row : rows) counts[row.size()] += row.damage.empty() ? 1 : 0;
  return std::ranges::max_element(counts, {},
                                  [](auto& each) { return std::pair(each.second, each.first); })
      ->first;
}

std::vector<Profile> profiles_of(std::span<const Row> rows, std::size_t width) {
  std::vector<Profile> profiles(width);
  for (const Row& row : rows) {
    if (!row.damage.empty() || row.used() > width) continue;
    for (std::size_t i = 0; i < row.used(); ++i) profiles[i].add(row[i]);
  }
  return profiles;
}

// A header has words over numbers, or else few of its cells come again below it.
bool is_header(const Row& row, const std::vector<Profile>& below, const ContainerContext& context) {
  std::size_t again = 0;
  std::size_t numbers = 0;
  bool counts_columns = true;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string_view cell = row[i];
    counts_columns = counts_columns && cell == std::to_string(i);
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
  return (counts_columns && row.size() > 2) || (numbers == 0 && again == 0);
}

// Words, and only over columns of numbers.
bool is_units(const Row& row, const std::vector<Profile>& below) {
  bool has_words = false;
  for (std::size_t i = 0; i < row.used(); ++i) {
    if (is_blank_number(row[i])) continue;
    if (i >= below.size() || is_numeric(row[i]) || !below[i].values().holds_numbers()) return false;
    has_words = true;
  }
  return has_words;
}

// A few rows cannot show whether their phrases are categories or texts.
bool may_be_short_texts(std::span<const Row> rows) {
  constexpr std::size_t kRowsToTell = 5;
  return rows.size() < kRowsToTell && std::ranges::any_of(
                                          rows,
                                          [](const Row& row) {
                                            for (std::size_t i = 0; i < row.size(); ++i) {
                                              if (std::ranges::count(row[i], ' ') > 1) return true;
                                            }
                                            return false;
                                          });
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

  const std::size_t usual = usual_width(sample);
  const auto top = std::ranges::find_if(
      sample, [&](const Row& row) { return row.damage.empty() && (row.used() > 1 || usual == 1); });
  if (top == sample.end()) return std::nullopt;
  std::size_t first = top - sample.begin();
  const std::size_t width = std::max(top->used(), std::min(usual, top->size()));
  std::optional<std::size_t> header;
  if (is_header(*top, profiles_of(sample.subspan(first + 1), width), context)) {
    header = first++;
    if (first + 1 < sample.size() &&
        is_units(sample[first], profiles_of(sample.subspan(first + 1), width)))
      ++first;
  }

  auto rows = sample.subspan(first);
  if (!rows.empty() && is_total(rows.back())) rows = rows.first(rows.size() - 1);
  std::vector<FileColumn> columns;
  std::vector<FileColumn> filled;
  for (const Profile& profile : profiles_of(rows, width)) {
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
