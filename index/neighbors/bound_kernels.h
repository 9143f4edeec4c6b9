#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace sang {

/// Dense rows are laid out in tiles of this many documents: 32 pairs of bytes, with document i in
/// the low byte of pair i and document 32 + i in the high one. So widening them takes no shuffle.
inline constexpr std::size_t kTile = 64;

[[nodiscard]] constexpr std::size_t position_in_dense_row(std::size_t document) {
  return document / kTile * kTile + document % (kTile / 2) * 2 + document % kTile / (kTile / 2);
}

struct DenseTerm {
  const std::uint8_t* row;
  std::uint16_t factor;
};

/// Sets each of `sums`, a whole number of tiles, to the sum over `terms` of ⌊byte × factor / 256⌋.
void sum_dense_terms(std::span<const DenseTerm> terms, std::span<std::uint16_t> sums);

/// The first position from `from` on whose sum is at least `threshold`, or the size of `sums`,
/// which is a whole number of tiles.
[[nodiscard]] std::size_t find_at_least(std::span<const std::uint16_t> sums, std::size_t from,
                                        std::uint16_t threshold);

}  // namespace sang
