#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace sang {

/// What one column of a table holds, over the rows in use.
struct ColumnSummary {
  struct Numbers {
    double minimum = 0;
    double maximum = 0;
    double mean = 0;
    double deviation = 0;  ///< Of a sample: its squares are divided by one less than their number.
  };

  std::string name;
  std::string type;  ///< "number", "category", "text" or "class".
  /// These are for numbers and categories.
  std::size_t missing = 0;
  std::size_t distinct = 0;
  std::optional<Numbers> numbers;
  std::vector<std::pair<std::string, std::size_t>> categories;  ///< The commonest first.
};

/// Information gain in bits, that over the column's own entropy, and Pearson's chi-square.
enum class RankBy { gain, gain_ratio, chi2 };

/// A column or a term, and how much it tells about the label.
struct RankedColumn {
  std::string name;
  std::string type;  ///< "number", "category" or "term".
  double score = 0;
};

}  // namespace sang
