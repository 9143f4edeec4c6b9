#include "classify/trees/term_tests.h"

#include "classify/tables/measures.h"

namespace sang::trees {
namespace {

std::vector<std::uint32_t> choose(const Dataset& data, const Columns& columns, std::size_t count,
                                  const Context& context) {
  std::vector<std::uint32_t> chosen;
  if (data.column_count == data.table.size()) return chosen;
  for (const std::uint32_t column :
       best_columns(measure_columns(data, context), &Measures::gain, data.column_count)) {
    if (column >= data.table.size() && columns[column].size() > 1 && chosen.size() < count)
      chosen.push_back(column);
  }
  return chosen;
}

std::vector<std::vector<std::uint32_t>> by_row(std::span<const std::uint32_t> chosen,
                                               const Columns& columns, std::size_t rows) {
  std::vector<std::vector<std::uint32_t>> lists(chosen.empty() ? 0 : rows);
  for (std::uint32_t term = 0; term < chosen.size(); ++term) {
    for (const std::uint32_t row : columns[chosen[term]].columns) lists[row].push_back(term);
  }
  return lists;
}

}  // namespace

TermTests::TermTests(const Dataset& data, const Columns& columns, std::size_t count,
                     const Context& context)
    : columns_(choose(data, columns, count, context)),
      of_row_(by_row(columns_, columns, data.size())) {}

}  // namespace sang::trees
