#include "ingest/html/kernels.h"

#include <cstddef>
#include <cstdint>

#include "ingest/html/ascii.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ingest/html/kernels.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::html::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Wide = hn::ScalableTag<std::uint8_t>;
// Names and indents are short, so the quickest answer matters more than the widest.
using Narrow = hn::CappedTag<std::uint8_t, 16>;

template <class D>
HWY_INLINE auto load(D d, const char* at) {
  return hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(at));
}

template <class D, class V>
HWY_INLINE auto is(D d, V bytes, char c) {
  return hn::Eq(bytes, hn::Set(d, static_cast<std::uint8_t>(c)));
}

template <class D, class V>
HWY_INLINE auto is_below(D d, V bytes, std::uint8_t limit) {
  return hn::Eq(hn::Min(bytes, hn::Set(d, limit - 1)), bytes);
}

template <class D>
HWY_INLINE bool fits(D d, const char* at, const char* end) {
  return end - at >= static_cast<std::ptrdiff_t>(hn::Lanes(d));
}

const char* find(const char* at, const char* end, char wanted) {
  const Wide d;
  for (; fits(d, at, end); at += hn::Lanes(d)) {
    const auto lane = hn::FindFirstTrue(d, is(d, load(d, at), wanted));
    if (lane >= 0) return at + lane;
  }
  while (at < end && *at != wanted) ++at;
  return at;
}

const char* find_name_end(const char* at, const char* end, char also) {
  const Narrow d;
  for (; fits(d, at, end); at += hn::Lanes(d)) {
    const auto bytes = load(d, at);
    const auto blank = hn::Or(is(d, bytes, ' '), is(d, bytes, '\t'));
    const auto line = hn::Or(hn::Or(is(d, bytes, '\n'), is(d, bytes, '\r')), is(d, bytes, '\f'));
    const auto mark = hn::Or(hn::Or(is(d, bytes, '/'), is(d, bytes, '>')), is(d, bytes, also));
    const auto lane = hn::FindFirstTrue(d, hn::Or(hn::Or(blank, line), mark));
    if (lane >= 0) return at + lane;
  }
  while (at < end && !ends_tag_name(*at) && *at != also) ++at;
  return at;
}

const char* find_closer(const char* at, const char* end) {
  if (at == end) return end;
  const Wide d;
  for (; fits(d, at + 1, end); at += hn::Lanes(d)) {
    const auto next = load(d, at + 1);
    const auto closes = hn::Or(is(d, next, '/'), is(d, next, '!'));
    const auto lane = hn::FindFirstTrue(d, hn::And(is(d, load(d, at), '<'), closes));
    if (lane >= 0) return at + lane;
  }
  for (; at + 1 < end; ++at) {
    if (at[0] == '<' && (at[1] == '/' || at[1] == '!')) return at;
  }
  return end;
}

const char* find_visible(const char* at, const char* end) {
  const Wide d;
  for (; fits(d, at, end); at += hn::Lanes(d)) {
    const auto lane = hn::FindFirstTrue(d, hn::Not(is_below(d, load(d, at), ' ' + 1)));
    if (lane >= 0) return at + lane;
  }
  while (at < end && !is_visible(*at)) ++at;
  return at;
}

const char* copy_plain(const char* at, const char* end, char* out) {
  if (at == end) return end;
  const Narrow d;
  for (; fits(d, at + 1, end); at += hn::Lanes(d), out += hn::Lanes(d)) {
    const auto bytes = load(d, at);
    hn::StoreU(bytes, d, reinterpret_cast<std::uint8_t*>(out));
    const auto gap = hn::And(is(d, bytes, ' '), is_below(d, load(d, at + 1), ' ' + 1));
    const auto special = hn::Or(is(d, bytes, '&'), is_below(d, bytes, ' '));
    const auto lane = hn::FindFirstTrue(d, hn::Or(gap, special));
    if (lane >= 0) return at + lane;
  }
  for (; at < end && *at != '&'; ++at) {
    if (!is_visible(*at) && (*at != ' ' || at + 1 == end || !is_visible(at[1]))) break;
    *out++ = *at;
  }
  return at;
}

constexpr Kernels kKernels{find, find_name_end, find_closer, find_visible, copy_plain};

const Kernels* kernels() { return &kKernels; }

}  // namespace
}  // namespace sang::html::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang::html {

HWY_EXPORT(kernels);

const Kernels& best_kernels() { return *HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace sang::html
#endif
