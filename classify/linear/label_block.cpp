#include "classify/linear/label_block.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "classify/linear/label_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

// Lanes are labels, so each label's sum is added up in the same order at every vector width.
template <class D, class Load>
HWY_INLINE hn::Vec<D> sum_products(D d, const SparseRow& row, Load weights_of) {
  const auto add = [&](hn::Vec<D> sum, std::size_t i) HWY_ATTR {
    return hn::Add(sum, hn::Mul(weights_of(row.columns[i]), hn::Set(d, row.values[i])));
  };
  auto even = hn::Zero(d);
  auto odd = hn::Zero(d);
  std::size_t i = 0;
  for (; i + 2 <= row.size(); i += 2) {
    even = add(even, i);
    odd = add(odd, i + 1);
  }
  return hn::Add(i < row.size() ? add(even, i) : even, odd);
}

template <std::size_t kWidth>
void dot_of_width(const float* weights, const SparseRow& row, float* sums) {
  const hn::CappedTag<float, kWidth> d;
  for (std::size_t lane = 0; lane < kWidth; lane += hn::Lanes(d)) {
    const auto weights_of = [&](std::size_t feature)
                                HWY_ATTR { return hn::Load(d, weights + feature * kWidth + lane); };
    hn::StoreU(sum_products(d, row, weights_of), d, sums + lane);
  }
}

template <std::size_t kWidth>
void add_of_width(float* HWY_RESTRICT weights, const SparseRow& row, const float* steps) {
  const hn::CappedTag<float, kWidth> d;
  const std::uint32_t* HWY_RESTRICT features = row.columns.data();
  const float* HWY_RESTRICT values = row.values.data();
  for (std::size_t lane = 0; lane < kWidth; lane += hn::Lanes(d)) {
    const auto step = hn::LoadU(d, steps + lane);
    for (std::size_t i = 0, size = row.size(); i < size; ++i) {
      float* at = weights + std::size_t{features[i]} * kWidth + lane;
      hn::Store(hn::Add(hn::Load(d, at), hn::Mul(step, hn::Set(d, values[i]))), d, at);
    }
  }
}

void dot_floats(const float* weights, std::size_t width, const SparseRow& row, float* sums) {
  (width == 4   ? dot_of_width<4>
   : width == 8 ? dot_of_width<8>
                : dot_of_width<16>)(weights, row, sums);
}

void add_floats(float* weights, std::size_t width, const SparseRow& row, const float* steps) {
  (width == 4   ? add_of_width<4>
   : width == 8 ? add_of_width<8>
                : add_of_width<16>)(weights, row, steps);
}

void dot_shorts(const std::int16_t* weights, const SparseRow& row, float* sums,
                std::size_t labels) {
  const hn::CappedTag<float, kBlockLabels> d;
  const hn::Rebind<std::int32_t, decltype(d)> d32;
  const hn::Rebind<std::int16_t, decltype(d)> d16;
  for (std::size_t label = 0; label < labels; label += hn::Lanes(d)) {
    const auto weights_of = [&](std::size_t feature) HWY_ATTR {
      return hn::ConvertTo(d,
                           hn::PromoteTo(d32, hn::LoadU(d16, weights + feature * labels + label)));
    };
    Lanes lanes;
    hn::StoreU(sum_products(d, row, weights_of), d, lanes.data());
    std::copy_n(lanes.begin(), std::min(hn::Lanes(d), labels - label), sums + label);
  }
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(dot_floats);
HWY_EXPORT(add_floats);
HWY_EXPORT(dot_shorts);

LabelBlock::LabelBlock(std::size_t features, std::size_t labels)
    : labels_(labels),
      width_(std::bit_ceil(std::max<std::size_t>(labels, 4))),
      weights_(features * width_) {}

Lanes LabelBlock::dot(const SparseRow& row) const {
  Lanes sums{};
  HWY_DYNAMIC_DISPATCH(dot_floats)(weights_.data(), width_, row, sums.data());
  return sums;
}

void LabelBlock::add(const SparseRow& row, const Lanes& steps) {
  HWY_DYNAMIC_DISPATCH(add_floats)(weights_.data(), width_, row, steps.data());
}

void dot_quantized(std::span<const std::int16_t> weights, const SparseRow& row,
                   std::span<float> sums) {
  HWY_DYNAMIC_DISPATCH(dot_shorts)(weights.data(), row, sums.data(), sums.size());
}

}  // namespace sang
#endif
