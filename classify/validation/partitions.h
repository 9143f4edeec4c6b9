#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "index/data/dataset.h"

namespace sang {

/// The rows that one model learns from, and those that it is scored on. Both rise.
struct Partition {
  std::vector<std::uint32_t> train;
  std::vector<std::uint32_t> test;
};

/// For each row, the first row that it must stay with: its copies, and rows of the same site.
/// `sites` has a name for each row, which is empty for a row that has none, or is empty itself.
[[nodiscard]] std::vector<std::uint32_t> site_groups(const Dataset& data,
                                                     std::span<const std::string> sites);

/// How many groups there are in what `site_groups` gave.
[[nodiscard]] std::size_t group_count(std::span<const std::uint32_t> groups);

/// Stratified folds, each of which is tested once. There must be at least as many groups.
[[nodiscard]] std::vector<Partition> fold_partitions(const Dataset& data,
                                                     std::span<const std::uint32_t> groups,
                                                     std::size_t folds);

/// Trains on about `percent` of each label, and on at least one of its rows.
[[nodiscard]] Partition split_partition(const Dataset& data, std::span<const std::uint32_t> groups,
                                        double percent);

/// Trains and tests on every row.
[[nodiscard]] Partition whole_partition(const Dataset& data);

}  // namespace sang
