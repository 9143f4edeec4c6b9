#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "index/data/array.h"
#include "index/data/sparse.h"

namespace sang {

/// Hands out pieces of large allocations, which all live as long as it does.
class Arena {
 public:
  template <typename T>
  std::span<T> take(std::size_t count) {
    static_assert(sizeof(T) == sizeof(std::uint32_t));
    if (count > free_.size()) {
      const std::size_t grown = std::size_t{1 << 16}
                                << std::min<std::size_t>(2 * pieces_.size(), 6);
      free_ = pieces_.emplace_back(std::max(count, grown));
    }
    return {reinterpret_cast<T*>(std::exchange(free_, free_.subspan(count)).data()), count};
  }

  template <typename T>
  std::span<T> keep(std::span<const T> values) {
    const std::span<T> room = take<T>(values.size());
    std::ranges::copy(values, room.begin());
    return room;
  }

  /// A copy of `row`.
  SparseRow keep(const SparseRow& row) {
    return {keep(row.columns), keep(row.values), keep(row.marks)};
  }

 private:
  std::vector<Array<std::uint32_t>> pieces_;
  std::span<std::uint32_t> free_;
};

}  // namespace sang
