#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

#include "classify/shuffle.h"
#include "index/data/dataset.h"
#include "sang/context.h"

namespace sang {

/// The bias is learned as the weight of a constant feature of this size.
inline constexpr float kBiasFeature = 0.3F;

/// Climbs a dual objective row by row, in a new order each pass, until a pass gains under 1% of it.
/// `step(row number, pass)` returns its gain, and this returns the sum.
double ascend(const Dataset& data, std::size_t most_passes, const Context& context, auto step) {
  constexpr double kTolerance = 0.01;
  std::vector<std::uint32_t> order(data.size());
  std::ranges::iota(order, 0);
  std::mt19937_64 random;
  double objective = 0;
  for (std::size_t pass = 0; pass < most_passes; ++pass) {
    context.throw_if_cancelled();
    shuffle(order, random);
    double gained = 0;
    for (std::size_t at = 0; at < order.size(); ++at) {
      if (at + 2 < order.size()) {
        __builtin_prefetch(&data.rows[order[at + 2]]);
        __builtin_prefetch(&data.labels[order[at + 2]]);
        __builtin_prefetch(data.labels[order[at + 1]].data());
        data.rows[order[at + 1]].prefetch();
      }
      gained += step(order[at], pass);
    }
    objective += gained;
    if (gained <= kTolerance * objective) break;
  }
  return objective;
}

}  // namespace sang
