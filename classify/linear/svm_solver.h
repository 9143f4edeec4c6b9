#pragma once

#include <cstddef>

#include "classify/linear/linear_model.h"

namespace sang {

struct SvmOptions {
  double cost;
  /// A label's own rows count for (mean size ÷ its size) to this power.
  double balance;
  std::size_t most_passes;
};

/// Linear support vector machines with the squared hinge loss, by coordinate descent on the dual
/// (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008).
///
/// With `freedom`, the penalty on each weight is divided by 1 + its value there.
[[nodiscard]] LabelBlock solve_svm(const Dataset& data, LabelRange range, const SvmOptions& options,
                                   const LabelBlock* freedom, const Context& context);

}  // namespace sang
