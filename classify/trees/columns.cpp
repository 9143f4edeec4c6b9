#include "classify/trees/columns.h"

#include <numeric>

#include "classify/tables/transpose.h"

namespace sang::trees {

Columns::Columns(const Dataset& data) : sparse_(transpose(data)), dense_(data.table.size()) {
  constexpr std::size_t kMostRowsPerValue = 8;
  for (std::size_t column = 0; column < dense_.size(); ++column) {
    if (sparse_[column].size() * kMostRowsPerValue >= data.size())
      dense_[column] = dense_row(sparse_, column);
  }
}

std::vector<std::uint32_t> Columns::route(const Split& split, const Cases& cases) const {
  std::vector<std::uint32_t> route(cases.size());
  if (split.column < dense_.size() && !dense_[split.column].empty()) {
    const std::vector<float>& values = dense_[split.column];
    for (std::size_t i = 0; i < cases.size(); ++i) route[i] = split.branch(values[cases[i].row]);
    return route;
  }
  const SparseRow given = sparse_[split.column];
  const std::uint32_t of_zero = split.branch(0);
  // Rows rise within each label, so most are seen at once to lie before the next that has a value.
  std::size_t at = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::uint32_t row = cases[i].row;
    if ((at > 0 && given.columns[at - 1] >= row) || (at < given.size() && given.columns[at] < row))
      at = std::ranges::lower_bound(given.columns, row) - given.columns.begin();
    route[i] =
        at < given.size() && given.columns[at] == row ? split.branch(given.values[at]) : of_zero;
  }
  return route;
}

Cases cases_of(const Dataset& data) {
  Cases cases;
  for (std::uint32_t row = 0; row < data.size(); ++row) {
    for (const std::uint32_t label : data.labels[row]) cases.push_back({row, label, 1});
  }
  std::ranges::sort(cases, is_before);
  return cases;
}

std::vector<double> known_shares(const Cases& cases, std::span<const std::uint32_t> route,
                                 std::size_t branches) {
  std::vector<double> shares(branches);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (route[i] < branches) shares[route[i]] += cases[i].weight;
  }
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

std::vector<Cases> divide(const Cases& cases, std::span<const std::uint32_t> route,
                          std::span<const double> shares) {
  std::vector<Cases> parts(shares.size() + 1);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (route[i] == Split::kNoBranch) parts.back().push_back(cases[i]);
    for_each_piece(cases[i], route[i], shares, [&](std::uint32_t branch, const Case& piece) {
      parts[branch].push_back(piece);
    });
  }
  return parts;
}

}  // namespace sang::trees
