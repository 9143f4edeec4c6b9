#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "ingest/hash_vector.h"
#include "sang/options.h"

namespace sang {

/// What becomes of a table's numbers. The values are stored.
enum class Scaling : std::uint8_t {
  range = 0,     ///< From 0 to 1, and never below 0 in a new row.
  standard = 1,  ///< About their mean, in units of their deviation.
  raw = 2,       ///< Nothing, and categories stay one column each.
};

/// How raw term counts become a vector, with nothing left to choose.
struct VectorSettings {
  Threshold min_df{1, false};
  Threshold max_df{100, true};
  std::size_t max_features = SIZE_MAX;
  Weighting weighting = Weighting::logtfidf;
  Idf idf = Idf::smooth;
  bool pairs = true;
  bool normalize = true;

  /// What one occurrence counts for in each `Place`, where one in the body counts 1.
  std::array<float, kPlaces> places{3, 2, 1, 0};
  /// A factor on the value of every pair.
  float pair_weight = 1;
  /// Terms that only one document has are dropped if there would be more terms than this. They are
  /// all that a small corpus has, and mostly ballast in a large one.
  std::size_t singles_up_to = SIZE_MAX;

  Scaling scaling = Scaling::range;

  /// These settings, except where the user has spoken.
  [[nodiscard]] VectorSettings overruled_by(const VectorOptions& options) const {
    VectorSettings result = *this;
    result.min_df = options.min_df.value_or(min_df);
    result.max_df = options.max_df.value_or(max_df);
    result.max_features = options.max_features.value_or(max_features);
    result.weighting = options.weighting.value_or(weighting);
    result.idf = options.idf.value_or(idf);
    result.pairs = options.pairs.value_or(pairs);
    result.normalize = options.normalize.value_or(normalize);
    if (options.min_df || options.max_features) result.singles_up_to = SIZE_MAX;
    return result;
  }
};

}  // namespace sang
