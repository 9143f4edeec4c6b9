#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "index/data/archive.h"

namespace sang::trees {

/// The test at a node: it sends a column's value down one branch.
struct Split {
  static constexpr std::uint32_t kEveryBranch = UINT32_MAX;   ///< The value is missing.
  static constexpr std::uint32_t kNoBranch = UINT32_MAX - 1;  ///< No training row here had it.

  std::uint32_t column = 0;
  /// Rising: the top of every branch but the last, or else the categories.
  std::vector<float> keys;
  /// The branch of each category. Empty for a number or a term.
  std::vector<std::uint32_t> groups;

  [[nodiscard]] std::size_t branches() const {
    return groups.empty() ? keys.size() + 1 : std::ranges::max(groups) + 1;
  }
  [[nodiscard]] std::uint32_t branch(float value) const {
    if (std::isnan(value)) return kEveryBranch;
    const std::uint32_t at = std::ranges::lower_bound(keys, value) - keys.begin();
    if (groups.empty()) return at;
    return at < keys.size() && keys[at] == value ? groups[at] : kNoBranch;
  }
};

/// A training row with one of its labels. Below a test of a value that it lacks, it weighs less.
struct Case {
  std::uint32_t row;
  std::uint32_t label;
  float weight;
};
/// Always in the order of their labels.
using Cases = std::vector<Case>;

/// The weight of each label that some cases have, in the order of the labels.
struct Mix {
  struct Part {
    std::uint32_t label;
    double weight;
  };
  std::vector<Part> parts;

  [[nodiscard]] static Mix of(std::span<const Case> cases);
  [[nodiscard]] Mix plus(const Mix& other) const;
  [[nodiscard]] double weight() const;
  [[nodiscard]] double weight_of(std::uint32_t label) const;
  /// The first, of equals.
  [[nodiscard]] Part commonest() const;
  [[nodiscard]] double errors() const { return weight() - commonest().weight; }
};

struct Node {
  Mix mix;
  Split split;
  std::vector<Node> children;  ///< One for each branch. A leaf has none.
  double worth = 0;            ///< A figure that pruning keeps here while it works.

  [[nodiscard]] bool is_leaf() const { return children.empty(); }
  void make_leaf() { *this = {std::move(mix), {}, {}, worth}; }
  /// Each child's share of the weight.
  [[nodiscard]] std::vector<double> shares() const;

  [[nodiscard]] static Node load(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;
};

}  // namespace sang::trees
