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

struct Gain {
  double mean;
  double standard_error;
};
/// How much lower the errors `after` are than those `before`, on the same rows.
[[nodiscard]] Gain gain_over(const std::vector<double>& before, const std::vector<double>& after);

/// Steps from `start` along each open knob, and keeps the steps that clearly lower the error of
/// the calibrated probabilities. `validation` is of `counts`.
[[nodiscard]] Tuned tune(const Recipe& start, const Dataset& counts, const Validation& validation,
                         const Context& context);

}  // namespace sang
