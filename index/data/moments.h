#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace sang {

/// The range, mean and spread of some numbers, by Welford's method. NaN is not counted.
struct Moments {
  std::size_t count = 0;
  std::size_t zeros = 0;
  double minimum = INFINITY;
  double maximum = -INFINITY;
  double mean = 0;
  double squares = 0;

  void add(double value) {
    if (std::isnan(value)) return;
    zeros += value == 0 ? 1 : 0;
    minimum = std::min(minimum, value);
    maximum = std::max(maximum, value);
    const double step = value - mean;
    mean += step / static_cast<double>(++count);
    squares += step * (value - mean);
  }

  [[nodiscard]] double deviation() const {
    return count > 1 ? std::sqrt(squares / static_cast<double>(count - 1)) : 0;
  }
};

}  // namespace sang
