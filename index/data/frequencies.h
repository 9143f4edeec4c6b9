#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "index/data/dataset.h"
#include "index/data/weigher.h"
#include "sang/context.h"

namespace sang {

/// Which of a row's terms count at all: not a stopword, nor one in a place that is worth nothing.
inline void fill_counts(const SparseRow& row, const std::array<float, kPlaces>& places,
                        std::vector<float>& counts) {
  counts.assign(row.values.begin(), row.values.end());
  add_marks(counts, row.marks, places);
}

/// How many rows have each column.
struct Frequencies {
  Array<std::uint32_t> of_column;
  Array<std::uint32_t> seen;  ///< The columns that occur, by first appearance.
};

[[nodiscard]] Frequencies count_documents(const Dataset& data, const VectorSettings& settings,
                                          const Context& context);

/// Those of `seen` that pass the thresholds, by falling frequency and then in the order given.
/// They are some or all of the `distinct` terms of a corpus of `documents`.
[[nodiscard]] std::vector<std::uint32_t> select_by_frequency(
    std::span<const std::uint32_t> seen, std::span<const std::uint32_t> frequency_of,
    std::size_t distinct, std::size_t documents, const VectorSettings& settings);
/// What to throw if none does.
[[nodiscard]] Error no_term_left(std::size_t distinct, std::size_t documents);

/// Gives the factor on a term's values. It is quickest on terms in order of frequency.
class TermScales {
 public:
  TermScales(std::size_t documents, const VectorSettings& settings)
      : documents_(documents), settings_(settings) {}
  [[nodiscard]] float operator()(std::uint32_t frequency, bool is_pair);

 private:
  std::size_t documents_;
  VectorSettings settings_;
  std::uint32_t last_frequency_ = 0;
  double last_idf_ = 0;
};

}  // namespace sang
