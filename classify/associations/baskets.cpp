#include "classify/associations/baskets.h"

#include <algorithm>
#include <utility>

#include "classify/tables/conditions.h"
#include "classify/tables/discretize.h"
#include "classify/tables/transpose.h"

namespace sang {
namespace {

using Rows = std::vector<std::uint32_t>;

std::string name_of_bin(const TableColumn& column, std::span<const float> cuts, std::size_t bin) {
  if (column.kind == TableColumn::Kind::category)
    return Condition{Condition::Kind::one_of, column.name, {column.categories[bin]}}.text();
  return range_of(column.name, bin > 0 ? cuts[bin - 1] : -INFINITY,
                  bin < cuts.size() ? cuts[bin] : INFINITY)
      .text();
}

std::vector<Rows> rows_by_bin(const SparseMatrix& columns, std::size_t column,
                              const Discretizer& bins) {
  std::vector<Rows> rows(bins.bin_count(column));
  const std::vector<float> values = dense_row(columns, column);
  for (std::uint32_t row = 0; row < values.size(); ++row) {
    if (!std::isnan(values[row])) rows[bins.bin(column, values[row])].push_back(row);
  }
  return rows;
}

std::vector<Rows> rows_by_label(const Dataset& data) {
  std::vector<Rows> rows(data.label_names.size());
  for (std::uint32_t row = 0; row < data.size(); ++row) {
    for (const std::uint32_t label : data.labels[row]) rows[label].push_back(row);
  }
  return rows;
}

}  // namespace

Baskets Baskets::of(const Dataset& data, const std::string& label_column, std::size_t least,
                    std::size_t bins, const Context& context) {
  std::vector<std::pair<Item, Rows>> found;
  const auto add_bins = [&](const TableColumn& column, std::span<const float> cuts,
                            std::vector<Rows> rows, bool is_label) {
    for (std::size_t bin = 0; bin < rows.size(); ++bin) {
      if (rows[bin].size() >= least)
        found.emplace_back(Item{name_of_bin(column, cuts, bin), is_label}, std::move(rows[bin]));
    }
  };
  const SparseMatrix columns = transpose(data);
  const Discretizer discretizer = Discretizer::by_frequency(data, bins, context);
  for (std::size_t column = 0; column < data.table.size(); ++column) {
    const std::span<const float> cuts = discretizer.cuts(column);
    if (data.table[column].kind == TableColumn::Kind::number && cuts.empty()) continue;
    add_bins(data.table[column], cuts, rows_by_bin(columns, column, discretizer), false);
  }
  for (std::size_t column = data.table.size(); column < data.column_count; ++column) {
    const auto rows = columns[column].columns;
    if (rows.size() >= least)
      found.emplace_back(Item{term_at(data, column), false}, Rows(rows.begin(), rows.end()));
  }
  add_bins({label_column, TableColumn::Kind::category, data.label_names}, {}, rows_by_label(data),
           true);

  std::ranges::sort(found, [](const auto& a, const auto& b) {
    return a.second.size() != b.second.size() ? a.second.size() > b.second.size()
                                              : a.first.name < b.first.name;
  });
  Baskets baskets{{}, std::vector<Itemset>(data.size())};
  for (auto& [item, rows] : found) {
    for (const std::uint32_t row : rows) baskets.rows[row].push_back(baskets.items.size());
    baskets.items.push_back(std::move(item));
  }
  return baskets;
}

}  // namespace sang
