#pragma once

#include <map>
#include <string>

#include "classify/validation/held_out.h"

namespace sang {

struct Tuned {
  Recipe recipe;
  std::map<std::string, std::string> picked;  ///< Empty if there was nothing to go on.
  HeldOut held_out;                           ///< Of `recipe`, if anything was picked.
};

/// Steps from `start` along each open knob, and keeps the steps that clearly lower the error of
/// the calibrated probabilities. `validation` is of `counts`.
[[nodiscard]] Tuned tune(const Recipe& start, const Dataset& counts, const Validation& validation,
                         const Context& context);

}  // namespace sang
