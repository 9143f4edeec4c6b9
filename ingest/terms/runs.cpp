#include "ingest/terms/runs.h"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ingest/terms/runs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sang::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace hn = hwy::HWY_NAMESPACE;

struct ChunkBits {
  std::uint64_t inside = 0;
  std::uint64_t spacing = 0;
};

// Classifies 64 bytes, and puts their ASCII letters in lower case.
HWY_INLINE ChunkBits classify_chunk(std::uint8_t* bytes) {
  const hn::CappedTag<std::uint8_t, 64> d;
  ChunkBits bits;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
    const auto v = hn::LoadU(d, bytes + i);
    const auto is = [&](char c) HWY_ATTR { return hn::Eq(v, hn::Set(d, c)); };
    const auto between = [&](int low, int high) HWY_ATTR {
      return hn::Lt(hn::Sub(v, hn::Set(d, low)), hn::Set(d, high - low + 1));
    };
    const auto to_bits = [&](auto mask) HWY_ATTR {
      std::uint64_t word = 0;
      hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&word));
      return word << i;
    };
    const auto upper = between('A', 'Z');
    hn::StoreU(hn::Or(v, hn::IfThenElseZero(upper, hn::Set(d, 'a' - 'A'))), d, bytes + i);
    bits.inside |= to_bits(hn::Or(hn::Or(hn::Or(upper, between('a', 'z')), between('0', '9')),
                                  hn::Or(is('\''), between(0x80, 0xFF))));
    bits.spacing |= to_bits(hn::Or(hn::Or(is(' '), between('\t', '\r')), hn::Or(is('-'), is('_'))));
  }
  return bits;
}

// Returns how many edges there are.
std::size_t find_edges(std::uint8_t* text, std::size_t chunks, std::uint32_t* edges,
                       std::uint64_t* broken) {
  std::uint32_t* out = edges;
  std::uint64_t was_inside = 0;
  std::uint64_t carry = 0;
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
    const auto [inside, spacing] = classify_chunk(text + 64 * chunk);
    // Adding a gap's punctuation to the gap's own bits carries into the first byte after it.
    std::uint64_t sum = 0;
    const bool overflow = __builtin_add_overflow(~inside, ~inside & ~spacing, &sum);
    carry = static_cast<std::uint64_t>(__builtin_add_overflow(sum, carry, &sum) || overflow);
    broken[chunk] = sum & inside;

    std::uint64_t changes = inside ^ ((inside << 1) | was_inside);
    was_inside = inside >> 63;
    const std::uint32_t* const end = out + hwy::PopCount(changes);
    // Eight at a time, past the end if need be: a branch for each edge would be mispredicted.
    for (std::uint32_t* next = out; next < end; next += 8) {
      for (int i = 0; i < 8; ++i) {
        next[i] = 64 * chunk + std::countr_zero(changes);
        changes &= changes - 1;
      }
    }
    out += end - out;
  }
  return out - edges;
}

}  // namespace sang::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sang {

HWY_EXPORT(find_edges);

void Runs::cut(std::string_view text) {
  const std::size_t chunks = text.size() / 64 + 1;  // The last run ends inside the padding.
  if (broken_.size() < chunks) {
    text_.resize(64 * chunks + kReadable);
    edges_.clear();
    edges_.resize(64 * chunks + 8);
    broken_.resize(chunks);
  }
  std::fill(std::ranges::copy(text, text_.begin()).out, text_.begin() + 64 * chunks, ' ');
  size_ = HWY_DYNAMIC_DISPATCH(find_edges)(reinterpret_cast<std::uint8_t*>(text_.data()), chunks,
                                           edges_.data(), broken_.data()) /
          2;
}

}  // namespace sang
#endif
