#pragma once

#include "index/data/sparse.h"

namespace sang {

/// The sum of each of the row's values times that of its column in `dense`. The products are exact.
[[nodiscard]] double dot_with_dense(const float* dense, const SparseRow& row);

}  // namespace sang
