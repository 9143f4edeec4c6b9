#pragma once

#include <string>

#include "classify/validation/tuning.h"

namespace sang {

struct SemiChoice {
  std::string reason;  ///< A sentence for the user. Empty if there is nothing to say.
  std::optional<double> accuracy_without;
  std::optional<double> accuracy_with;
};

/// Decides whether to learn from the unlabeled rows of `counts`, unless the user has. If so, sets
/// the method in `tuned`, which came from the labeled rows alone, and replaces its held-out scores.
[[nodiscard]] SemiChoice choose_semi(const Dataset& counts, const Dataset& labeled,
                                     const Validation& validation, const Recipe& untuned,
                                     Tuned& tuned, const Context& context);

}  // namespace sang
