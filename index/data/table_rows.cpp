#include "index/data/table_rows.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "index/data/parallel.h"

namespace sang {
namespace {

constexpr std::size_t kTableRowsPerTask = 4096;

// What the rows have shown of one column.
struct Sighting {
  std::uint32_t position = UINT32_MAX;
  std::size_t rows = 0;
  unsigned kinds = 0;
  bool has_numbers = false;
  std::set<std::string_view> categories;

  [[nodiscard]] bool was(CellKind kind) const { return (kinds >> static_cast<int>(kind) & 1) != 0; }

  void add(const Cell& cell) {
    position = std::min(position, cell.position);
    ++rows;
    kinds |= 1U << static_cast<int>(cell.kind);
    has_numbers = has_numbers || !std::isnan(cell.number);
    if (!cell.category.empty()) categories.insert(cell.category);
  }

  void merge(Sighting& other) {
    position = std::min(position, other.position);
    rows += other.rows;
    kinds |= other.kinds;
    has_numbers = has_numbers || other.has_numbers;
    categories.merge(other.categories);
  }
};
using Sightings = std::map<std::string_view, Sighting>;

Sightings survey(std::span<const std::string_view> cells, const Context& context) {
  std::vector<Sightings> parts(worker_count(context));
  const auto look = [&](std::size_t begin, std::size_t end, unsigned worker) {
    std::vector<Sightings::value_type*> last;  // By position, to spare looking up names.
    for (const std::string_view row : cells.subspan(begin, end - begin)) {
      CellReader reader(row);
      for (Cell cell; reader.next(cell);) {
        if (cell.position >= last.size()) last.resize(cell.position + 1);
        auto*& column = last[cell.position];
        if (column == nullptr || column->first != cell.column)
          column = &*parts[worker].try_emplace(cell.column).first;
        column->second.add(cell);
      }
    }
  };
  parallel_ranges(context, cells.size(), kTableRowsPerTask, look);
  for (Sightings& part : std::span(parts).subspan(1)) {
    for (auto& [name, sighting] : part) parts[0][name].merge(sighting);
  }
  return std::move(parts[0]);
}

// Two tables have two names for some position. They are one only if they share a column of data.
void refuse_unrelated_tables(const Sightings& sightings, std::size_t rows) {
  std::map<std::uint32_t, std::string_view> names;
  std::string clash;
  for (const auto& [name, seen] : sightings) {
    if (seen.was(CellKind::label)) continue;
    if (seen.rows == rows) return;
    const auto [other, is_new] = names.try_emplace(seen.position, name);
    if (!is_new && clash.empty()) clash.append(other->second).append("\" and \"").append(name);
  }
  if (clash.empty()) return;
  throw Error("the database holds tables with no column in common, such as those with \"" + clash +
              "\". Index each into a --db of its own.");
}

TableSchema schema_of(const Sightings& sightings) {
  std::vector<const Sightings::value_type*> in_order;
  for (const auto& column : sightings) in_order.push_back(&column);
  std::ranges::sort(in_order, {},
                    [](auto* column) { return std::pair(column->second.position, column->first); });
  std::vector<TableColumn> columns;
  std::vector<Heading> others;
  for (const auto* column : in_order) {
    const std::string name(column->first);
    const Sighting& seen = column->second;
    // What is the class of one file is no evidence in another, which was indexed without labels.
    if (seen.was(CellKind::label) || seen.was(CellKind::text)) {
      others.push_back({name, seen.was(CellKind::label) ? CellKind::label : CellKind::text});
    } else if (seen.categories.empty()) {
      columns.push_back({name, TableColumn::Kind::number});
    } else if (seen.has_numbers) {
      throw Error("the column \"" + name +
                  "\" holds numbers in one file and categories in another. Rename it in one, or "
                  "index them with --ignore.");
    } else {
      columns.push_back(
          {name, TableColumn::Kind::category, {seen.categories.begin(), seen.categories.end()}});
    }
  }
  return {std::move(columns), std::move(others)};
}

// Rows that have a table's values after their terms, so that their marks still hold.
struct Joined {
  std::vector<std::uint32_t> columns;
  std::vector<float> values;
  std::vector<Mark> marks;

  void fill(std::span<SparseRow> rows, const std::string_view* cells, const TableSchema& schema) {
    std::vector<float> table;
    std::vector<std::size_t> sizes;
    for (const SparseRow& row : rows) {
      const std::size_t begin = columns.size();
      for (const std::uint32_t term : row.columns) columns.push_back(schema.size() + term);
      values.append_range(row.values);
      marks.append_range(row.marks);
      schema.read(*cells++, table);
      for (std::size_t column = 0; column < table.size(); ++column) {
        if (table[column] == 0) continue;
        columns.push_back(column);
        values.push_back(table[column]);
      }
      sizes.push_back(columns.size() - begin);
    }
    for (std::size_t i = 0, value = 0, mark = 0; i < rows.size(); value += sizes[i++]) {
      rows[i] = {std::span(columns).subspan(value, sizes[i]),
                 std::span(values).subspan(value, sizes[i]),
                 std::span(marks).subspan(mark, rows[i].marks.size())};
      mark += rows[i].marks.size();
    }
  }
};

}  // namespace

void add_table(Dataset& counts, std::span<const std::string_view> cells, const Context& context) {
  const Sightings sightings = survey(cells, context);
  refuse_unrelated_tables(sightings, cells.size() - std::ranges::count(cells, std::string_view()));
  const auto schema = std::make_shared<TableSchema>(schema_of(sightings));
  if (schema->size() == 0) return;
  const auto storage = std::make_shared<std::vector<Joined>>(counts.size() / kTableRowsPerTask + 1);
  parallel_ranges(context, counts.size(), kTableRowsPerTask,
                  [&](std::size_t begin, std::size_t end, unsigned) {
                    (*storage)[begin / kTableRowsPerTask].fill({&counts.rows[begin], end - begin},
                                                               &cells[begin], *schema);
                  });
  std::vector<std::string> names;
  for (const TableColumn& column : schema->columns()) names.push_back(column.name);
  const auto terms = std::make_shared<Terms>(counts.terms->after(names));
  terms->table = schema;
  counts.terms = terms;
  counts.column_count = terms->size();
  counts.storage = storage;
  counts.table = schema->columns();
}

}  // namespace sang
