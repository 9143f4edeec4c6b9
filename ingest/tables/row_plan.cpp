#include "ingest/tables/row_plan.h"

#include <utility>

#include "ingest/records/column.h"
#include "ingest/records/messages.h"
#include "ingest/tables/numbers.h"
#include "ingest/tables/uses.h"
#include "ingest/tidy_name.h"
#include "ingest/unicode.h"

namespace sang::records {
namespace {

using Use = FileColumn::Use;

void add_class(const FileColumn& column, std::string_view text, Member& member) {
  member.labels.emplace();
  member.declares_labels = column.is_declared;
  if (text.empty()) return;
  if (column.is_declared) {
    member.labels->emplace_back(text);
  } else {
    add_labels(text, *member.labels);
  }
}

}  // namespace

RowPlan::RowPlan(std::string_view file, std::vector<FileColumn> columns,
                 const ContainerContext& context)
    : columns_(settle_uses(file, std::move(columns), context)) {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const bool is_cell = columns_[i].use == Use::number || columns_[i].use == Use::category;
    has_cells_ = has_cells_ || is_cell;
    if (is_cell || columns_[i].use == Use::text) least_width_ = i + 1;
  }
}

void RowPlan::fill(std::span<const Value> values, Absent absent, Member& member) const {
  start_cells(absent, member.cells);
  std::string normal;
  for (auto [position, text] : values) {
    const FileColumn& column = columns_[position];
    if (!column.is_declared && is_blank(text)) text = {};
    Cell cell{column.name, static_cast<std::uint32_t>(position)};
    if (column.use == Use::number) {
      if (const auto number = parse_number(text, column.decimal)) {
        cell.number = *number;
      } else if (!is_blank_number(text)) {
        member.damage =
            "its " + in_quotes(column.name) + " is " + in_quotes(text) + ", not a number";
        return;
      }
    } else if (column.use == Use::category) {
      cell.kind = CellKind::category;
      cell.category = is_ascii(text) ? text : std::string_view(normal = tidy_name(text));
    } else if (column.use == Use::text) {
      cell.kind = CellKind::text;
      member.bytes.append(member.bytes.empty() ? "" : "\n\n").append(text);
    } else if (column.use == Use::label) {
      cell.kind = CellKind::label;
      add_class(column, text, member);
    } else {
      if (column.use == Use::id) member.id = text;
      continue;
    }
    append_cell(cell, member.cells);
  }
  if (!has_cells_) member.cells.clear();
}

}  // namespace sang::records
