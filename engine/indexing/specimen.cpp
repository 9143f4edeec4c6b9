#include "engine/indexing/specimen.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "ingest/cells.h"

namespace sang {
namespace {

struct Columns {
  std::map<std::string_view, Cell> by_name;
  std::map<std::uint32_t, std::string_view> by_position;
  std::string_view class_name;
  bool is_sparse = false;

  explicit Columns(std::string_view cells) {
    CellReader reader(cells);
    is_sparse = reader.absent() == Absent::zero;
    for (Cell cell; reader.next(cell);) {
      by_name[cell.column] = cell;
      if (cell.kind == CellKind::label) class_name = cell.column;
      by_position[cell.position] = cell.column;
    }
  }
};

// Unrelated tables often share a name or two, such as "age" and "class".
bool are_related(const Columns& ours, const Columns& theirs) {
  if (ours.is_sparse || theirs.is_sparse) {
    // Such a row names only some of its columns.
    return std::ranges::all_of(ours.by_position, [&](const auto& column) {
      const auto other = theirs.by_position.find(column.first);
      return other == theirs.by_position.end() || theirs.by_name.contains(column.second) ||
             ours.by_name.contains(other->second);
    });
  }
  const std::size_t shared = std::ranges::count_if(
      ours.by_name, [&](const auto& column) { return theirs.by_name.contains(column.first); });
  return 2 * shared > std::max(ours.by_name.size(), theirs.by_name.size());
}

// A test set that comes without the class has its last column taken for one.
bool lacks_the_class(const Columns& table, const Columns& other) {
  return !table.is_sparse && other.by_name.contains(table.class_name) &&
         !other.class_name.empty() && !table.by_name.contains(other.class_name);
}

}  // namespace

std::optional<Specimen> Specimen::find(const Store& store,
                                       const std::function<bool(const Entry&)>& test) {
  const auto entry =
      store.first_entry([&](const Entry& each) { return each.in_use() && test(each); });
  if (!entry) return std::nullopt;
  Specimen specimen{std::string(file_of(*entry))};
  if (entry->is_member()) {
    store.read_documents({&entry->row, 1},
                         [&](const Document& document) { specimen.cells = document.cells; });
  }
  return specimen;
}

std::string Specimen::objection_to(std::string_view other) const {
  if (cells.empty() && other.empty()) return {};
  if (cells.empty()) return fmt::format("it is a table, and cannot join texts such as {}", file);
  if (other.empty()) return fmt::format("it holds text, and cannot join the table {}", file);
  const Columns ours(cells);
  const Columns theirs(other);
  if (!are_related(ours, theirs))
    return fmt::format("it has other columns than the table {}", file);
  if (lacks_the_class(theirs, ours) || lacks_the_class(ours, theirs)) {
    return fmt::format(
        R"(its class would be "{}", but that of the table {} is "{}" (a table without the class needs --unlabeled))",
        theirs.class_name, file, ours.class_name);
  }
  for (const auto& [name, cell] : theirs.by_name) {
    const auto own = ours.by_name.find(name);
    if (own == ours.by_name.end() || cell.is_missing() || own->second.is_missing()) continue;
    if (cell.kind != own->second.kind) {
      return fmt::format(R"(its "{}" holds {}, unlike that of the table {})", name,
                         cell.kind == CellKind::number ? "numbers" : "categories", file);
    }
  }
  return {};
}

}  // namespace sang
