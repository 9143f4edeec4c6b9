#include "classify/linear/dot_products.h"

#include <algorithm>
#include <array>
#include <type_traits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "classify/linear/dot_products.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

template <class D, typename Weight>
HWY_INLINE hn::Vec<D> load_as_floats(D d, const Weight* weights) {
  const auto loaded = hn::LoadU(hn::Rebind<Weight, D>(), weights);
  if constexpr (std::is_same_v<Weight, float>) {
    return loaded;
  } else {
    return hn::ConvertTo(d, hn::PromoteTo(hn::RebindToSigned<D>(), loaded));
  }
}

// Lanes are labels, so each label's sum is added up in the same order at every vector width.
// One pass over the row sums a vector of them, or two if `kTwo`.
template <bool kTwo, class D>
HWY_INLINE void sum_products(D d, const auto* weights, std::size_t stride, const SparseRow& row,
                             float* sums) {
  const auto add = [&](std::size_t i, hn::Vec<D>& low, hn::Vec<D>& high) HWY_ATTR {
    const auto value = hn::Set(d, row.values[i]);
    const auto* own = weights + row.columns[i] * stride;
    low = hn::Add(low, hn::Mul(load_as_floats(d, own), value));
    if (kTwo) high = hn::Add(high, hn::Mul(load_as_floats(d, own + hn::Lanes(d)), value));
  };
  auto even_low = hn::Zero(d);
  auto even_high = hn::Zero(d);
  auto odd_low = hn::Zero(d);
  auto odd_high = hn::Zero(d);
  std::size_t i = 0;
  for (; i + 2 <= row.size(); i += 2) {
    add(i, even_low, even_high);
    add(i + 1, odd_low, odd_high);
  }
  if (i < row.size()) add(i, even_low, even_high);
  hn::StoreU(hn::Add(even_low, odd_low), d, sums);
  if (kTwo) hn::StoreU(hn::Add(even_high, odd_high), d, sums + hn::Lanes(d));
}

template <std::size_t kMostLanes>
HWY_INLINE void dot_in_vectors_of(const auto* weights, const SparseRow& row,
                                  std::span<float> sums) {
  const hn::CappedTag<float, kMostLanes> d;
  std::array<float, 2 * kMostLanes> some;
  for (std::size_t first = 0; first < sums.size(); first += 2 * hn::Lanes(d)) {
    const std::size_t size = std::min(2 * hn::Lanes(d), sums.size() - first);
    if (size > hn::Lanes(d)) {
      sum_products<true>(d, weights + first, sums.size(), row, some.data());
    } else {
      sum_products<false>(d, weights + first, sums.size(), row, some.data());
    }
    for (std::size_t i = 0; i < size; ++i) sums[first + i] = some[i];
  }
}

HWY_INLINE void dot_any(const auto* weights, const SparseRow& row, std::span<float> sums) {
  // Rare features wait on memory, and the second-level cache can await more of them than the first.
  constexpr int kSecondLevel = 2;
  for (const std::uint32_t feature : row.columns)
    __builtin_prefetch(weights + feature * sums.size(), 0, kSecondLevel);
  if (sums.size() <= 4) return dot_in_vectors_of<4>(weights, row, sums);
  if (sums.size() <= 8) return dot_in_vectors_of<8>(weights, row, sums);
  dot_in_vectors_of<16>(weights, row, sums);
}

void dot_floats(const float* weights, const SparseRow& row, std::span<float> sums) {
  dot_any(weights, row, sums);
}

void dot_shorts(const std::int16_t* weights, const SparseRow& row, std::span<float> sums) {
  dot_any(weights, row, sums);
}

void dot_bytes(const std::uint8_t* weights, const SparseRow& row, std::span<float> sums) {
  dot_any(weights, row, sums);
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(dot_floats);
HWY_EXPORT(dot_shorts);
HWY_EXPORT(dot_bytes);

void dot_products(const float* weights, const SparseRow& row, std::span<float> sums) {
  HWY_DYNAMIC_DISPATCH(dot_floats)(weights, row, sums);
}

void dot_products(const std::int16_t* weights, const SparseRow& row, std::span<float> sums) {
  HWY_DYNAMIC_DISPATCH(dot_shorts)(weights, row, sums);
}

void dot_products(const std::uint8_t* weights, const SparseRow& row, std::span<float> sums) {
  HWY_DYNAMIC_DISPATCH(dot_bytes)(weights, row, sums);
}

}  // namespace sang
#endif
