#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "classify/trees/node.h"
#include "index/data/dataset.h"

namespace sang::trees {

/// A dataset's values by column, for sending many rows through one test. Immutable.
class Columns {
 public:
  explicit Columns(const Dataset& data);

  /// The rows where it is not zero, with their values.
  [[nodiscard]] SparseRow operator[](std::size_t column) const { return sparse_[column]; }
  /// Where `split` sends each case.
  [[nodiscard]] std::vector<std::uint32_t> route(const Split& split, const Cases& cases) const;

 private:
  SparseMatrix sparse_;
  std::vector<std::vector<float>> dense_;  // For the table's columns that are not mostly zero.
};

/// The order that cases are kept in.
[[nodiscard]] inline bool is_before(const Case& one, const Case& other) {
  return std::pair(one.label, one.row) < std::pair(other.label, other.row);
}

/// Every row, once for each of its labels.
[[nodiscard]] Cases cases_of(const Dataset& data);

/// Each branch's share of the cases that go down just one.
[[nodiscard]] std::vector<double> known_shares(const Cases& cases,
                                               std::span<const std::uint32_t> route,
                                               std::size_t branches);

/// Calls `visit(branch, case)` for each piece of a case that `route` sends somewhere.
void for_each_piece(const Case& whole, std::uint32_t route, std::span<const double> shares,
                    auto visit) {
  // Without a floor, a row with many blanks would be carried into every node of a large tree.
  constexpr float kLightest = 1e-3F;
  if (route < shares.size()) return visit(route, whole);
  if (route == Split::kNoBranch) return;
  for (std::uint32_t branch = 0; branch < shares.size(); ++branch) {
    const auto weight = static_cast<float>(whole.weight * shares[branch]);
    if (weight >= kLightest) visit(branch, Case{whole.row, whole.label, weight});
  }
}

/// The cases of each branch, and last those that have none.
[[nodiscard]] std::vector<Cases> divide(const Cases& cases, std::span<const std::uint32_t> route,
                                        std::span<const double> shares);

}  // namespace sang::trees
