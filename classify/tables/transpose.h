#pragma once

#include <vector>

#include "index/data/dataset.h"

namespace sang {

/// `data` by columns: the result's n-th row lists the rows that have column n, in order, with their
/// values. Zeros are left out. Raw term counts include the occurrences in titles and headings.
[[nodiscard]] SparseMatrix transpose(const Dataset& data);

/// One row of `matrix`, with its zeros.
[[nodiscard]] std::vector<float> dense_row(const SparseMatrix& matrix, std::size_t row);

}  // namespace sang
