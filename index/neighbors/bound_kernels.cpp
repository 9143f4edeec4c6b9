#include "index/neighbors/bound_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/neighbors/bound_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kHalf = kTile / 2;

// Several rows at once, so that the sums are loaded and stored less often.
template <std::size_t kRows>
HWY_INLINE void add_rows(const DenseTerm* terms, std::uint16_t* HWY_RESTRICT sums,
                         std::size_t begin, std::size_t end) {
  const hn::CappedTag<std::uint16_t, kHalf> d;
  const auto high_byte = hn::Set(d, 0xFF00);
  for (std::size_t tile = begin; tile < end; tile += kTile) {
    for (std::size_t i = 0; i < kHalf; i += hn::Lanes(d)) {
      auto low = hn::Load(d, sums + tile + i);
      auto high = hn::Load(d, sums + tile + kHalf + i);
      for (std::size_t row = 0; row < kRows; ++row) {
        const auto pairs =
            hn::Load(d, reinterpret_cast<const std::uint16_t*>(terms[row].row + tile) + i);
        const auto factor = hn::Set(d, terms[row].factor);
        low = hn::Add(low, hn::MulHigh(hn::ShiftLeft<8>(pairs), factor));
        high = hn::Add(high, hn::MulHigh(hn::And(pairs, high_byte), factor));
      }
      hn::Store(low, d, sums + tile + i);
      hn::Store(high, d, sums + tile + kHalf + i);
    }
  }
}

void sum_dense(const DenseTerm* terms, std::size_t count, std::uint16_t* sums, std::size_t size) {
  constexpr std::size_t kStretch = 1 << 16;  // Its sums stay in the second-level cache.
  constexpr std::size_t kRows = 8;
  for (std::size_t begin = 0; begin < size; begin += kStretch) {
    const std::size_t end = std::min(size, begin + kStretch);
    std::fill(sums + begin, sums + end, 0);
    std::size_t term = 0;
    for (; term + kRows <= count; term += kRows) add_rows<kRows>(terms + term, sums, begin, end);
    for (; term + 2 <= count; term += 2) add_rows<2>(terms + term, sums, begin, end);
    if (term < count) add_rows<1>(terms + term, sums, begin, end);
  }
}

std::size_t find_from(const std::uint16_t* sums, std::size_t size, std::size_t from,
                      std::uint16_t threshold) {
  const hn::CappedTag<std::uint16_t, kHalf> d;
  const auto below = hn::Set(d, threshold - 1);
  std::size_t at = from - from % hn::Lanes(d);
  auto passed = hn::FirstN(d, from - at);
  for (; at < size; at += hn::Lanes(d)) {
    const auto found = hn::AndNot(passed, hn::Gt(hn::Load(d, sums + at), below));
    if (!hn::AllFalse(d, found)) return at + hn::FindFirstTrue(d, found);
    passed = hn::FirstN(d, 0);
  }
  return size;
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(sum_dense);
HWY_EXPORT(find_from);

void sum_dense_terms(std::span<const DenseTerm> terms, std::span<std::uint16_t> sums) {
  HWY_DYNAMIC_DISPATCH(sum_dense)(terms.data(), terms.size(), sums.data(), sums.size());
}

std::size_t find_at_least(std::span<const std::uint16_t> sums, std::size_t from,
                          std::uint16_t threshold) {
  if (threshold == 0) return from;
  return HWY_DYNAMIC_DISPATCH(find_from)(sums.data(), sums.size(), from, threshold);
}

}  // namespace sang
#endif
