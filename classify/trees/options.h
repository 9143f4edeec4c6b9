#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sang::trees {

enum class Algorithm : std::uint8_t { c45, id3, cart, chaid };
inline constexpr std::array kAlgorithmNames{"c45", "id3", "cart", "chaid"};

/// Trees are walked by recursion, which must fit in a thread's stack.
inline constexpr std::size_t kDeepest = 1000;

struct Options {
  Algorithm algorithm;
  double min_leaf;  ///< Two branches of a test must each get this much weight.
  std::size_t depth;
  bool prune;
  double confidence;    ///< C4.5's.
  double significance;  ///< CHAID's.
  std::size_t terms;    ///< How many may be tested.
};

}  // namespace sang::trees
