#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "classify/recipe.h"

// Which rows a person should look at. Each takes raw term counts.
namespace sang {

/// Up to `count` unlabeled rows whose labels would teach most, best first.
[[nodiscard]] std::vector<std::uint32_t> worth_labelling(const Dataset& counts, std::size_t count,
                                                         const Context& context);

struct Doubt {
  std::uint32_t row;
  std::uint32_t likelier;
  double probability;  ///< Of `likelier`.
};
/// The rows whose labels the other rows contradict, most flatly first. All have labels.
[[nodiscard]] std::vector<Doubt> doubtful_labels(const Dataset& counts, const Recipe& recipe,
                                                 const Context& context);

/// The groups of two or more rows that are copies or near copies.
[[nodiscard]] std::vector<std::vector<std::uint32_t>> near_copies(const Dataset& counts,
                                                                  const Context& context);

}  // namespace sang
