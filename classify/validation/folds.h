#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "index/data/dataset.h"

namespace sang {

/// For each row, the first row that is a copy of it. Copies lie side by side in a corpus.
[[nodiscard]] std::vector<std::uint32_t> copy_groups(const Dataset& data);

/// For each row, its fold. Rows with the same number in `groups`, which is below the number of
/// rows, share one, and each label is spread as evenly as that allows. Every row has a label.
[[nodiscard]] std::vector<std::uint32_t> assign_folds(const Dataset& data,
                                                      std::span<const std::uint32_t> groups,
                                                      std::size_t folds);

/// Takes the rows of any label that is in only one fold out of all of them, so that every model
/// knows every label. There are under 32 folds.
void keep_lone_labels(const Dataset& data, std::span<std::uint32_t> fold_of);

}  // namespace sang
