#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace sang {

/// Groups of rows that can be joined. A group is known by its lowest row.
class DisjointSets {
 public:
  /// `groups` has each row's group so far.
  explicit DisjointSets(std::vector<std::uint32_t> groups) : parent_(std::move(groups)) {}

  void join(std::uint32_t one, std::uint32_t other) {
    const auto [low, high] = std::minmax({root(one), root(other)});
    parent_[high] = low;
  }

  [[nodiscard]] bool are_joined(std::uint32_t one, std::uint32_t other) {
    return root(one) == root(other);
  }

  /// Each row's group.
  [[nodiscard]] std::vector<std::uint32_t> groups() && {
    // A parent is a lower row, and so has been settled.
    for (std::uint32_t& group : parent_) group = parent_[group];
    return std::move(parent_);
  }

 private:
  std::uint32_t root(std::uint32_t row) {
    while (parent_[row] != row) row = parent_[row] = parent_[parent_[row]];
    return row;
  }

  std::vector<std::uint32_t> parent_;
};

}  // namespace sang
