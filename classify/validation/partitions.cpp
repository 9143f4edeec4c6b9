#include "classify/validation/partitions.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <unordered_map>

#include "classify/validation/disjoint_sets.h"
#include "classify/validation/folds.h"

namespace sang {

std::vector<std::uint32_t> site_groups(const Dataset& data, std::span<const std::string> sites) {
  std::vector<std::uint32_t> copies = copy_groups(data);
  for (std::uint32_t row = 0; row < data.size(); ++row) {
    // Empty pages teach nothing, and would join all the sites that have one.
    if (data.rows[row].columns.empty()) copies[row] = row;
  }
  // A page that two sites have joins them.
  DisjointSets joined(std::move(copies));
  std::unordered_map<std::string_view, std::uint32_t> first_of_site;
  for (std::uint32_t row = 0; row < sites.size(); ++row) {
    if (!sites[row].empty())
      joined.join(row, first_of_site.try_emplace(sites[row], row).first->second);
  }
  return std::move(joined).groups();
}

std::size_t group_count(std::span<const std::uint32_t> groups) {
  std::size_t count = 0;
  for (std::size_t row = 0; row < groups.size(); ++row) count += groups[row] == row ? 1 : 0;
  return count;
}

std::vector<Partition> fold_partitions(const Dataset& data, std::span<const std::uint32_t> groups,
                                       std::size_t folds) {
  const std::vector<std::uint32_t> fold_of = assign_folds(data, groups, folds);
  std::vector<Partition> partitions(folds);
  for (std::size_t fold = 0; fold < folds; ++fold) {
    for (std::size_t row = 0; row < data.size(); ++row)
      (fold_of[row] == fold ? partitions[fold].test : partitions[fold].train).push_back(row);
  }
  return partitions;
}

Partition split_partition(const Dataset& data, std::span<const std::uint32_t> groups,
                          double percent) {
  std::vector<std::vector<std::uint32_t>> members(data.size());
  for (std::size_t row = 0; row < data.size(); ++row) members[groups[row]].push_back(row);
  std::ranges::sort(members, std::ranges::greater(), [](const auto& rows) {
    return std::pair(rows.size(), rows.empty() ? 0 : rows.front());
  });

  // Each group goes to the side that is further from its share of the group's labels.
  const std::vector<std::size_t> counts = data.label_counts();
  std::vector<std::array<std::size_t, 2>> placed(counts.size());
  Partition partition;
  for (const auto& rows : members) {
    double lead_of_training = 0;
    bool has_new_label = false;
    for (const std::uint32_t row : rows) {
      for (const std::uint32_t label : data.labels[row]) {
        const auto [trained, tested] = placed[label];
        lead_of_training += (trained * (100 - percent) - tested * percent) / counts[label];
        has_new_label |= trained == 0;
      }
    }
    const bool is_test = lead_of_training > 0 && !has_new_label;
    for (const std::uint32_t row : rows) {
      (is_test ? partition.test : partition.train).push_back(row);
      for (const std::uint32_t label : data.labels[row]) ++placed[label][is_test ? 1 : 0];
    }
  }
  std::ranges::sort(partition.train);
  std::ranges::sort(partition.test);
  return partition;
}

Partition whole_partition(const Dataset& data) {
  std::vector<std::uint32_t> rows(data.size());
  std::ranges::iota(rows, 0);
  return {rows, rows};
}

}  // namespace sang
