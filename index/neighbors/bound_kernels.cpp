#include "index/neighbors/bound_kernels.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "index/neighbors/bound_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::uint16_t, kTileWords>;

// Digits are not masked out. Each word is multiplied whole, at each of its four shifts, and what
// the higher digits added is taken away once, by `separate_digits`. Sums wrap, so that is exact.
HWY_INLINE void add_rows(std::span<const DenseTerm> terms, std::uint16_t* HWY_RESTRICT sums,
                         std::size_t begin, std::size_t end) {
  const Words d;
  for (std::size_t tile = begin; tile < end; tile += kTile) {
    for (std::size_t i = 0; i < kTileWords; i += hn::Lanes(d)) {
      std::uint16_t* at = sums + tile + i;
      auto sum0 = hn::Load(d, at);
      auto sum1 = hn::Load(d, at + kTileWords);
      auto sum2 = hn::Load(d, at + 2 * kTileWords);
      auto sum3 = hn::Load(d, at + 3 * kTileWords);
      // Given a fixed number of terms, GCC reorders the sums and runs out of registers.
#pragma GCC unroll 4
      for (const DenseTerm& term : terms) {
        const auto words = hn::Load(d, term.row + tile / kDigits + i);
        const auto factor = hn::Set(d, term.factor);
        sum0 = hn::Add(sum0, hn::Mul(words, factor));
        sum1 = hn::Add(sum1, hn::Mul(hn::ShiftRight<4>(words), factor));
        sum2 = hn::Add(sum2, hn::Mul(hn::ShiftRight<8>(words), factor));
        sum3 = hn::Add(sum3, hn::Mul(hn::ShiftRight<12>(words), factor));
      }
      hn::Store(sum0, d, at);
      hn::Store(sum1, d, at + kTileWords);
      hn::Store(sum2, d, at + 2 * kTileWords);
      hn::Store(sum3, d, at + 3 * kTileWords);
    }
  }
}

HWY_INLINE void separate_digits(std::uint16_t* sums, std::size_t begin, std::size_t end) {
  const Words d;
  for (std::size_t tile = begin; tile < end; tile += kTile) {
    for (std::size_t i = tile; i < tile + kTile - kTileWords; i += hn::Lanes(d)) {
      const auto higher = hn::ShiftLeft<4>(hn::Load(d, sums + i + kTileWords));
      hn::Store(hn::Sub(hn::Load(d, sums + i), higher), d, sums + i);
    }
  }
}

void sum_dense(const DenseTerm* terms, std::size_t count, std::uint16_t* sums, std::size_t size) {
  constexpr std::size_t kStretch = 1 << 16;  // Its sums stay in the second-level cache.
  constexpr std::size_t kRows = 16;  // The processor reads ahead in only so many rows at once.
  for (std::size_t begin = 0; begin < size; begin += kStretch) {
    const std::size_t end = std::min(size, begin + kStretch);
    std::fill(sums + begin, sums + end, 0);
    for (std::size_t term = 0; term < count; term += kRows)
      add_rows({terms + term, std::min(kRows, count - term)}, sums, begin, end);
    separate_digits(sums, begin, end);
  }
}

// Of the highest sums of 64 interleaved groups, the highest that `count` reach.
std::uint16_t nth_of_maxima(const std::uint16_t* sums, std::size_t size, std::size_t count) {
  constexpr std::size_t kGroups = 2 * kTileWords;
  const Words d;
  HWY_ALIGN std::array<std::uint16_t, kGroups> maxima;
  for (std::size_t i = 0; i < kTileWords; i += hn::Lanes(d)) {
    auto low = hn::Zero(d);
    auto high = hn::Zero(d);
    for (std::size_t at = 0; at < size; at += kGroups) {
      low = hn::Max(low, hn::Load(d, sums + at + i));
      high = hn::Max(high, hn::Load(d, sums + at + kTileWords + i));
    }
    hn::Store(low, d, &maxima[i]);
    hn::Store(high, d, &maxima[kTileWords + i]);
  }
  // Bit by bit from the top, which unlike sorting has no branch to mispredict.
  std::uint16_t result = 0;
  for (unsigned bit = 1 << 15; bit > 0; bit >>= 1) {
    std::size_t reaching = 0;
    for (std::size_t i = 0; i < kGroups; i += hn::Lanes(d)) {
      reaching += hn::CountTrue(d, hn::Gt(hn::Load(d, &maxima[i]), hn::Set(d, (result | bit) - 1)));
    }
    result |= bit * static_cast<unsigned>(reaching >= count);
  }
  return result;
}

std::size_t find_from(const std::uint16_t* sums, std::size_t size, std::size_t from,
                      std::uint16_t threshold) {
  const Words d;
  const auto below = hn::Set(d, threshold - 1);
  for (auto passed = hn::FirstN(d, from % hn::Lanes(d)); from < size; passed = hn::FirstN(d, 0)) {
    from -= from % hn::Lanes(d);
    const auto found = hn::AndNot(passed, hn::Gt(hn::Load(d, sums + from), below));
    if (!hn::AllFalse(d, found)) return from + hn::FindFirstTrue(d, found);
    from += hn::Lanes(d);
    // Most tiles have none.
    for (; from % kTile == 0 && from < size; from += kTile) {
      auto highest = hn::Zero(d);
      for (std::size_t i = 0; i < kTile; i += hn::Lanes(d))
        highest = hn::Max(highest, hn::Load(d, sums + from + i));
      if (!hn::AllFalse(d, hn::Gt(highest, below))) break;
    }
  }
  return size;
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(sum_dense);
HWY_EXPORT(nth_of_maxima);
HWY_EXPORT(find_from);

void sum_dense_terms(std::span<const DenseTerm> terms, std::span<std::uint16_t> sums) {
  HWY_DYNAMIC_DISPATCH(sum_dense)(terms.data(), terms.size(), sums.data(), sums.size());
}

std::uint16_t reached_by(std::span<const std::uint16_t> sums, std::size_t count) {
  return HWY_DYNAMIC_DISPATCH(nth_of_maxima)(sums.data(), sums.size(), count);
}

std::size_t find_at_least(std::span<const std::uint16_t> sums, std::size_t from,
                          std::uint16_t threshold) {
  if (threshold == 0) return from;
  return HWY_DYNAMIC_DISPATCH(find_from)(sums.data(), sums.size(), from, threshold);
}

}  // namespace sang
#endif
