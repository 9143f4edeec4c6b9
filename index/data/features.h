#pragma once

#include <cstdint>
#include <vector>

#include "index/data/dataset.h"
#include "index/data/weigher.h"
#include "sang/context.h"

namespace sang {

/// The columns of a dataset of term counts that pass the document-frequency thresholds, and their
/// weights. They are numbered by falling frequency, so that the busiest share the cache. Before
/// them come the features of a table's columns, which every row counts as having.
struct Features {
  std::vector<std::uint32_t> columns;      ///< Of each feature.
  std::vector<std::uint32_t> frequencies;  ///< Of each feature, in documents.
  Array<const std::uint32_t> of_column;    ///< The feature of each column, or `kAbsent`.
  Weigher weigher;

  /// Looks only at the rows of `counts`. Throws `Error` if the thresholds leave no term.
  /// If columns have been `chosen`, no others are used.
  [[nodiscard]] static Features fit(const Dataset& counts, const VectorSettings& settings,
                                    const Context& context, const std::vector<bool>& chosen = {});

  /// What each feature of the fitted `counts` is called.
  [[nodiscard]] Terms terms(const Dataset& counts) const;
  /// The fitted `counts`, or rows like them, as vectors.
  [[nodiscard]] Dataset vectors(const Dataset& counts, const Context& context) const;

  /// The raw `counts` of text with only the columns that are features, numbered as these are.
  [[nodiscard]] Dataset narrowed(const Dataset& counts) const;

  /// The vector of a row that has the same columns as the fitted ones.
  void transform(const SparseRow& counts, RowBuffer& vector) const;
  [[nodiscard]] SparseMatrix transform(const Dataset& counts, const Context& context) const;
};

}  // namespace sang
