#pragma once

#include <cstdint>
#include <span>

#include "index/data/sparse.h"

namespace sang {

/// Writes, for each of `sums.size()` labels, the sum of its weights times the row's values.
///
/// `weights` has the labels side by side for each feature. Unless they are 4, 8 or a multiple of
/// 16, it must have 16 more at its end, which are read and ignored.
void dot_products(const float* weights, const SparseRow& row, std::span<float> sums);
void dot_products(const std::int16_t* weights, const SparseRow& row, std::span<float> sums);
void dot_products(const std::uint8_t* weights, const SparseRow& row, std::span<float> sums);

}  // namespace sang
