#pragma once

#include <memory>
#include <vector>

namespace sang {

template <typename T>
struct LeaveUnset : std::allocator<T> {
  template <typename Other>
  struct rebind {  // NOLINT(readability-identifier-naming)
    using other = LeaveUnset<Other>;
  };
  void construct(T* /*place*/) {}
  void construct(T* place, const T& value) { *place = value; }
};

/// A vector of numbers that `resize` does not clear. It can be sized for the worst case, since
/// pages that are never written cost nothing.
template <typename T>
using Scratch = std::vector<T, LeaveUnset<T>>;

}  // namespace sang
