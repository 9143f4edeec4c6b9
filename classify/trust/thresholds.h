#pragma once

#include <vector>

#include "classify/trust/calibrator.h"

namespace sang {

/// For each label, the probability from which it is assigned. They fall with a label's size, by
/// whichever rule of that kind gives the held-out rows the best sum of micro and macro F1.
[[nodiscard]] std::vector<double> fit_thresholds(const HeldOut& held_out,
                                                 const Calibrator& calibrator,
                                                 const Dataset& training);

}  // namespace sang
