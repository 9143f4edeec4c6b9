#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "classify/trees/columns.h"
#include "sang/context.h"

namespace sang::trees {

/// One column's values in a sample, rising, and then the missing ones. Zeros are left out.
struct ValueList {
  struct Entry {
    float value;
    std::uint32_t index;  ///< Of a case.
  };
  std::uint32_t column = 0;
  std::vector<Entry> entries;
};

/// The cases at a node. Columns are sorted once, at the root, and dividing keeps their order.
struct Sample {
  /// What a scan needs of a case.
  struct Vote {
    std::uint32_t part;  ///< Its label's position in `mix`.
    float weight;
  };

  Cases cases;
  Mix mix;
  std::vector<Vote> votes;
  std::vector<ValueList> lists;  ///< Of the table's columns that vary here.

  [[nodiscard]] static Sample of(const Dataset& data, const Columns& columns,
                                 const Context& context);

  /// A sample for each branch.
  [[nodiscard]] std::vector<Sample> divide(std::span<const std::uint32_t> route,
                                           std::span<const double> shares,
                                           const Context& context) const;

  /// Whether its lists are worth sharing among threads.
  [[nodiscard]] bool is_large() const;
  void for_each_list(const Context& context, const std::function<void(std::size_t)>& visit) const;
};

}  // namespace sang::trees
