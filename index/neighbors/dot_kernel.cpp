#include "index/neighbors/dot_kernel.h"

#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/neighbors/dot_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

// Left to the compiler to vectorize. There are eight sums at every width, and so the same bits.
double dot_doubles(const float* dense, const std::uint32_t* columns, const float* values,
                   std::size_t size) {
  std::array<double, 8> sums{};
  std::size_t i = 0;
  for (; i + sums.size() <= size; i += sums.size()) {
    std::array<float, 8> ours;
    for (std::size_t j = 0; j < sums.size(); ++j) ours[j] = dense[columns[i + j]];
    for (std::size_t j = 0; j < sums.size(); ++j)
      sums[j] += static_cast<double>(ours[j]) * values[i + j];
  }
  double rest = 0;
  for (; i < size; ++i) rest += static_cast<double>(dense[columns[i]]) * values[i];
  return std::accumulate(sums.begin(), sums.end(), rest);
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(dot_doubles);

double dot_with_dense(const float* dense, const SparseRow& row) {
  return HWY_DYNAMIC_DISPATCH(dot_doubles)(dense, row.columns.data(), row.values.data(),
                                           row.size());
}

}  // namespace sang
#endif
