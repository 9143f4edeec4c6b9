#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "index/data/dataset.h"
#include "ingest/vietnamese.h"

namespace sang {

/// Whether most words in these raw counts are Vietnamese syllables, judging by a sample.
[[nodiscard]] inline bool is_vietnamese(const Dataset& counts) {
  constexpr std::size_t kSample = 500;
  const auto rows = std::span(counts.rows).first(std::min(kSample, counts.size()));
  const auto syllables = std::ranges::count_if(rows, [&](const SparseRow& row) {
    const std::size_t words = counts.terms->words_in(row);
    return words > 0 && canonical_syllable(counts.terms->spelling(row.columns[words / 2]));
  });
  return 3 * syllables > 2 * std::ssize(rows);
}

}  // namespace sang
