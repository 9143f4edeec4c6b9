#include "index/data/table_schema.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ingest/unicode.h"

namespace sang {
namespace {

float value_of(const Cell& cell, const TableColumn& column) {
  if (column.kind == TableColumn::Kind::number) return cell.number;
  auto found = std::ranges::lower_bound(column.categories, cell.category);
  if (found == column.categories.end() || *found != cell.category) {
    // Spreadsheets change the case of what is typed. Many categories are codes, and slow to search.
    constexpr std::size_t kFew = 200;
    if (cell.category.empty() || column.categories.size() > kFew) return NAN;
    found = std::ranges::find(column.categories, folded(cell.category), folded);
  }
  return found == column.categories.end() ? NAN
                                          : static_cast<float>(found - column.categories.begin());
}

CellKind cell_kind(const TableColumn& column) {
  return column.kind == TableColumn::Kind::number ? CellKind::number : CellKind::category;
}

}  // namespace

TableSchema::TableSchema(std::vector<TableColumn> columns, std::vector<Heading> others)
    : columns_(std::move(columns)), others_(std::move(others)), by_name_(columns_.size()) {
  std::ranges::iota(by_name_, 0);
  std::ranges::sort(by_name_, {}, [&](std::uint32_t i) -> auto& { return columns_[i].name; });
}

TableSchema TableSchema::load(ArchiveReader& archive) {
  std::vector<TableColumn> columns;
  for (auto left = archive.number<std::uint64_t>(); left > 0; --left)
    columns.push_back({archive.text(), archive.number<TableColumn::Kind>(), archive.texts()});
  std::vector<Heading> others;
  for (auto left = archive.number<std::uint64_t>(); left > 0; --left)
    others.push_back({archive.text(), archive.number<CellKind>()});
  return {std::move(columns), std::move(others)};
}

void TableSchema::save(ArchiveWriter& archive) const {
  archive.number<std::uint64_t>(columns_.size());
  for (const TableColumn& column : columns_) {
    archive.text(column.name);
    archive.number(column.kind);
    archive.texts(column.categories);
  }
  archive.number<std::uint64_t>(others_.size());
  for (const Heading& other : others_) {
    archive.text(other.name);
    archive.number(other.kind);
  }
}

std::vector<Heading> TableSchema::headings() const {
  std::vector<Heading> headings;
  headings.reserve(size() + others_.size());
  for (const TableColumn& column : columns_) headings.push_back({column.name, cell_kind(column)});
  headings.append_range(others_);
  return headings;
}

std::size_t TableSchema::find(std::string_view name) const {
  const auto name_of = [&](std::uint32_t i) { return std::string_view(columns_[i].name); };
  const auto found = std::ranges::lower_bound(by_name_, name, {}, name_of);
  return found != by_name_.end() && name_of(*found) == name ? *found : size();
}

void TableSchema::read(std::string_view cells, std::vector<float>& values) const {
  CellReader reader(cells);
  values.assign(size(), NAN);
  for (std::size_t i = 0; reader.absent() == Absent::zero && i < size(); ++i) {
    if (columns_[i].kind == TableColumn::Kind::number) values[i] = 0;
  }
  std::size_t next = 0;  // Cells nearly always come in the order of the columns.
  for (Cell cell; reader.next(cell);) {
    if (cell.kind != CellKind::number && cell.kind != CellKind::category) continue;
    const bool is_next = next < size() && columns_[next].name == cell.column;
    const std::size_t column = is_next ? next : find(cell.column);
    if (column == size()) continue;
    values[column] = value_of(cell, columns_[column]);
    next = column + 1;
  }
}

void TableSchema::read(const SparseRow& counts, std::vector<float>& values) const {
  values.assign(size(), 0);
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts.columns[i] < size()) values[counts.columns[i]] = counts.values[i];
  }
}

std::string TableSchema::cells_of(std::span<const float> values) const {
  std::string cells;
  start_cells(Absent::zero, cells);
  for (std::uint32_t i = 0; i < size(); ++i) {
    const TableColumn& column = columns_[i];
    if (column.kind == TableColumn::Kind::number) {
      if (values[i] != 0) append_cell({column.name, i, CellKind::number, values[i]}, cells);
    } else if (!std::isnan(values[i])) {
      const std::string& category = column.categories[static_cast<std::size_t>(values[i])];
      append_cell({column.name, i, CellKind::category, NAN, category}, cells);
    }
  }
  return cells;
}

}  // namespace sang
