#pragma once

#include "sang/error.h"
#include "sang/options.h"

namespace sang {

inline void check_min_score(const SimilarOptions& options) {
  if (options.min_score && options.metric.kind != Metric::Kind::cosine) {
    throw Error::usage("--min-score is for cosines. A distance has no score: use -k instead.");
  }
}

}  // namespace sang
