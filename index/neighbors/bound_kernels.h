#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace sang {

/// A dense row has four bits for each document, in tiles of 32 words: document i of a tile is in
/// word i % 32, at digit i / 32. So spreading them out takes no shuffle.
inline constexpr std::size_t kTileWords = 32;
inline constexpr std::size_t kDigits = 4;
inline constexpr std::size_t kTile = kTileWords * kDigits;
inline constexpr unsigned kLargestDigit = 15;

inline void set_digit(std::uint16_t* row, std::size_t document, unsigned digit) {
  row[document / kTile * kTileWords + document % kTileWords] |=
      digit << (document % kTile / kTileWords * 4);
}

struct DenseTerm {
  const std::uint16_t* row;
  std::uint16_t factor;
};

/// Sets each of `sums`, a whole number of tiles, to the sum over `terms` of digit × factor.
void sum_dense_terms(std::span<const DenseTerm> terms, std::span<std::uint16_t> sums);
/// A sum that at least `count` of `sums` reach, and seldom many more. Zero if `count` is above 64.
[[nodiscard]] std::uint16_t reached_by(std::span<const std::uint16_t> sums, std::size_t count);

/// The first position from `from` on whose sum is at least `threshold`, or the size of `sums`,
/// which is a whole number of tiles.
[[nodiscard]] std::size_t find_at_least(std::span<const std::uint16_t> sums, std::size_t from,
                                        std::uint16_t threshold);

}  // namespace sang
