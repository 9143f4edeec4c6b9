#include "classify/linear/label_block.h"

#include <algorithm>
#include <bit>

#include "classify/linear/dot_products.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "classify/linear/label_block.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

// Calls `visit` with each vector's first lane. The compiler unrolls it.
template <std::size_t kWidth, class D>
HWY_INLINE void for_each_vector(D d, auto visit) {
  for (std::size_t lane = 0; lane < kWidth; lane += hn::Lanes(d)) visit(lane);
}

template <class D>
HWY_INLINE hn::Vec<D> load_coarse(D d, const std::uint8_t* steps) {
  const auto whole =
      hn::PromoteTo(hn::RebindToSigned<D>(), hn::LoadU(hn::Rebind<std::uint8_t, D>(), steps));
  return hn::Mul(hn::ConvertTo(d, whole), hn::Set(d, CoarseBlock::kStep));
}

template <std::size_t kWidth>
void add_of_width(float* HWY_RESTRICT weights, const SparseRow& row,
                  const float* HWY_RESTRICT steps, const std::uint8_t* HWY_RESTRICT boost) {
  const hn::CappedTag<float, kWidth> d;
  const std::uint32_t* HWY_RESTRICT features = row.columns.data();
  const float* HWY_RESTRICT values = row.values.data();
  for (std::size_t i = 0, size = row.size(); i < size; ++i) {
    // The weights were just read, but the boosts were not.
    constexpr std::size_t kAhead = 32;
    if (boost != nullptr) hwy::Prefetch(boost + features[std::min(i + kAhead, size - 1)] * kWidth);
    const auto value = hn::Set(d, values[i]);
    const std::size_t first = std::size_t{features[i]} * kWidth;
    for_each_vector<kWidth>(d, [&](std::size_t lane) HWY_ATTR {
      const std::size_t at = first + lane;
      auto change = hn::Mul(hn::LoadU(d, steps + lane), value);
      if (boost != nullptr) change = hn::Add(change, hn::Mul(change, load_coarse(d, boost + at)));
      hn::Store(hn::Add(hn::Load(d, weights + at), change), d, weights + at);
    });
  }
}

// A float's bits, read as a whole number, are nearly its logarithm. A parabola mends the rest.
template <class D>
HWY_INLINE hn::Vec<D> rough_log2(D d, hn::Vec<D> x) {
  const hn::RebindToSigned<D> whole;
  const auto bits = hn::BitCast(whole, x);
  const auto per_step = hn::Set(d, 1.0F / (1 << 23));
  const auto linear = hn::Mul(hn::ConvertTo(d, hn::Sub(bits, hn::Set(whole, 127 << 23))), per_step);
  const auto part =
      hn::Mul(hn::ConvertTo(d, hn::And(bits, hn::Set(whole, (1 << 23) - 1))), per_step);
  return hn::Add(linear, hn::Mul(hn::Sub(part, hn::Mul(part, part)), hn::Set(d, 0.346F)));
}

template <std::size_t kWidth>
void logs_of_width(const float* weights, const SparseRow& row, const float* steps, float smoothing,
                   float* sums) {
  const hn::CappedTag<float, kWidth> d;
  for_each_vector<kWidth>(d, [&](std::size_t lane) HWY_ATTR {
    const auto step = hn::LoadU(d, steps + lane);
    auto sum = hn::Zero(d);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto value = hn::Set(d, row.values[i]);
      const auto others =
          hn::Sub(hn::Load(d, weights + row.columns[i] * kWidth + lane), hn::Mul(step, value));
      sum = hn::Add(sum,
                    hn::Mul(value, rough_log2(d, hn::Add(hn::Abs(others), hn::Set(d, smoothing)))));
    }
    hn::StoreU(sum, d, sums + lane);
  });
}

template <std::size_t kWidth>
void largest_of_width(std::span<const float> weights, float* largest) {
  const hn::CappedTag<float, kWidth> d;
  for (std::size_t lane = 0; lane < kWidth; lane += hn::Lanes(d)) {
    auto most = hn::Zero(d);
    for (std::size_t at = lane; at < weights.size(); at += kWidth)
      most = hn::Max(most, hn::Abs(hn::Load(d, &weights[at])));
    hn::StoreU(most, d, largest + lane);
  }
}

template <std::size_t kWidth>
void quantize_of_width(std::span<const float> weights, const float* factors, std::int16_t* out,
                       std::size_t labels, std::size_t stride) {
  const hn::CappedTag<float, kWidth> d;
  const hn::Rebind<std::int16_t, decltype(d)> d16;
  for (std::size_t at = 0; at < weights.size(); at += kWidth, out += stride) {
    std::array<std::int16_t, kWidth> steps;
    for (std::size_t lane = 0; lane < kWidth; lane += hn::Lanes(d)) {
      const auto scaled = hn::Mul(hn::Load(d, &weights[at + lane]), hn::LoadU(d, factors + lane));
      hn::StoreU(hn::DemoteTo(d16, hn::NearestInt(scaled)), d16, &steps[lane]);
    }
    std::copy_n(steps.begin(), labels, out);
  }
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): a template's name cannot have them.
#define SANG_OF_WIDTH(kernel) (width == 4 ? kernel<4> : width == 8 ? kernel<8> : kernel<16>)

void add_floats(float* weights, std::size_t width, const SparseRow& row, const float* steps,
                const std::uint8_t* boost) {
  SANG_OF_WIDTH(add_of_width)(weights, row, steps, boost);
}

void logs_floats(const float* weights, std::size_t width, const SparseRow& row, const float* steps,
                 float smoothing, float* sums) {
  SANG_OF_WIDTH(logs_of_width)(weights, row, steps, smoothing, sums);
}

void largest_floats(std::span<const float> weights, std::size_t width, float* largest) {
  SANG_OF_WIDTH(largest_of_width)(weights, largest);
}

void quantize_floats(std::span<const float> weights, std::size_t width, const float* factors,
                     std::int16_t* out, std::size_t labels, std::size_t stride) {
  SANG_OF_WIDTH(quantize_of_width)(weights, factors, out, labels, stride);
}

#undef SANG_OF_WIDTH

std::uint32_t nonzero_floats(const float* weights, std::size_t width) {
  const hn::CappedTag<float, 4> d;
  std::uint32_t lanes = 0;
  for (std::size_t lane = 0; lane < width; lane += hn::Lanes(d)) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(d, hn::Ne(hn::Load(d, weights + lane), hn::Zero(d)), bits.data());
    lanes |= std::uint32_t{bits[0]} << lane;
  }
  return lanes;
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(add_floats);
HWY_EXPORT(logs_floats);
HWY_EXPORT(largest_floats);
HWY_EXPORT(quantize_floats);
HWY_EXPORT(nonzero_floats);

LabelBlock::LabelBlock(std::size_t features, std::size_t labels)
    : labels_(labels),
      width_(std::bit_ceil(std::max<std::size_t>(labels, 4))),
      weights_(features * width_) {}

Lanes LabelBlock::dot(const SparseRow& row) const {
  Lanes sums{};
  dot_products(weights_.data(), row, {sums.data(), width_});
  return sums;
}

void LabelBlock::add(const SparseRow& row, const Lanes& steps, const CoarseBlock* boost) {
  const std::uint8_t* factors = boost == nullptr ? nullptr : boost->steps();
  HWY_DYNAMIC_DISPATCH(add_floats)(weights_.data(), width_, row, steps.data(), factors);
}

void LabelBlock::add(const LabelBlock& other, float factor) {
  for (std::size_t i = 0; i < weights_.size(); ++i) weights_[i] += factor * other.weights_[i];
}

Lanes LabelBlock::dot_of_logs_without(const SparseRow& row, const Lanes& steps,
                                      float smoothing) const {
  Lanes sums{};
  HWY_DYNAMIC_DISPATCH(logs_floats)(weights_.data(), width_, row, steps.data(), smoothing,
                                    sums.data());
  return sums;
}

Lanes LabelBlock::largest() const {
  Lanes largest{};
  HWY_DYNAMIC_DISPATCH(largest_floats)(weights_, width_, largest.data());
  return largest;
}

void LabelBlock::quantize(const Lanes& factors, std::span<std::int16_t> out,
                          std::size_t stride) const {
  HWY_DYNAMIC_DISPATCH(quantize_floats)(weights_, width_, factors.data(), out.data(), labels_,
                                        stride);
}

std::uint32_t LabelBlock::nonzero_lanes(std::size_t feature) const {
  return HWY_DYNAMIC_DISPATCH(nonzero_floats)(&weights_[feature * width_], width_);
}

CoarseBlock::CoarseBlock(const LabelBlock& block)
    : steps_(block.weights().size()), width_(block.width()) {
  std::ranges::transform(block.weights(), steps_.data(), [](float weight) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): none is negative, and this is vectorized.
    return std::min(static_cast<int>(weight / kStep + 0.5F), UINT8_MAX);
  });
}

Lanes CoarseBlock::dot(const SparseRow& row) const {
  Lanes sums{};
  dot_products(steps_.data(), row, {sums.data(), width_});
  for (float& sum : sums) sum *= kStep;
  return sums;
}

}  // namespace sang
#endif
