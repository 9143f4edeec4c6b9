#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

namespace sang {

/// How the scores of two or more labels stand.
struct Standing {
  explicit Standing(std::span<const float> scores)
      : best(std::ranges::max_element(scores) - scores.begin()) {
    for (std::size_t label = 0; label < scores.size(); ++label) {
      mean += scores[label];
      if (label != best) second_score = std::max(second_score, scores[label]);
    }
    mean /= static_cast<double>(scores.size());
    lead = scores[best] - mean;
  }

  std::size_t best;
  float second_score = -INFINITY;
  double mean = 0;
  double lead = 0;  ///< Of the best score over the mean.
};

}  // namespace sang
