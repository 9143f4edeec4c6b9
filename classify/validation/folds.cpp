#include "classify/validation/folds.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace sang {

std::vector<std::uint32_t> copy_groups(const Dataset& data) {
  std::vector<std::uint32_t> groups(data.size());
  for (std::size_t row = 1; row < data.size(); ++row) {
    const bool is_copy = std::ranges::equal(data.rows[row].columns, data.rows[row - 1].columns) &&
                         std::ranges::equal(data.rows[row].values, data.rows[row - 1].values);
    // Equal rows of a table, unless they share a text, are separate observations.
    const SparseRow& values = data.rows[row];
    const bool is_observation =
        !data.table.empty() && (values.size() == 0 || values.columns[0] < data.table.size());
    groups[row] = is_copy && !is_observation ? groups[row - 1] : row;
  }
  return groups;
}

std::vector<std::uint32_t> assign_folds(const Dataset& data, std::span<const std::uint32_t> groups,
                                        std::size_t folds) {
  std::vector<std::vector<std::uint32_t>> members(data.size());
  for (std::size_t row = 0; row < data.size(); ++row) members[groups[row]].push_back(row);
  std::erase_if(members, [](const auto& rows) { return rows.empty(); });
  // The large groups go first, so that the small ones can even out what they leave.
  std::ranges::sort(members, {},
                    [](const auto& rows) { return std::pair(-std::ssize(rows), rows.front()); });

  const std::vector<std::size_t> counts = data.label_counts();
  const auto rarest_label = [&](std::uint32_t row) {
    return std::ranges::min(data.labels[row], {},
                            [&](std::uint32_t label) { return counts[label]; });
  };
  std::vector<std::uint32_t> fold_of(data.size());
  std::vector<std::uint32_t> held(counts.size() * folds);
  std::vector<std::pair<double, std::size_t>> loads(folds);  // Of the group's labels, and in all.
  for (const auto& rows : members) {
    for (auto& load : loads) load.first = 0;
    for (const std::uint32_t row : rows) {
      const std::size_t label = rarest_label(row);
      for (std::size_t fold = 0; fold < folds; ++fold)
        loads[fold].first += static_cast<double>(held[label * folds + fold]) / counts[label];
    }
    const std::size_t fold = std::ranges::min_element(loads) - loads.begin();
    for (const std::uint32_t row : rows) {
      fold_of[row] = fold;
      ++held[rarest_label(row) * folds + fold];
    }
    loads[fold].second += rows.size();
  }
  return fold_of;
}

void keep_lone_labels(const Dataset& data, std::span<std::uint32_t> fold_of) {
  std::vector<std::uint32_t> folds_of_label(data.label_names.size());
  for (std::size_t row = 0; row < data.size(); ++row) {
    for (const std::uint32_t label : data.labels[row]) folds_of_label[label] |= 1U << fold_of[row];
  }
  for (std::size_t row = 0; row < data.size(); ++row) {
    for (const std::uint32_t label : data.labels[row]) {
      if (std::has_single_bit(folds_of_label[label])) fold_of[row] = UINT32_MAX;
    }
  }
}

}  // namespace sang
