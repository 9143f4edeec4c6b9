#pragma once

#include "classify/linear/rows.h"
#include "engine/shards/vocabulary.h"

namespace sang::shards {

/// The vectors of a labeled corpus, which stay on the executors.
class ShardedRows final : public Rows {
 public:
  ShardedRows(const ShardedCorpus& corpus, const Census& census, const Vocabulary& vocabulary);

  /// Exactly one machine's.
  [[nodiscard]] Tally tally(LabelRange range, Counting counting) const override;
  /// Near one machine's: both stop a little short of the same optimum.
  [[nodiscard]] LabelBlock solve(LabelRange range, const DualProblem& problem,
                                 const LabelBlock* freedom, const Context& context) const override;

 private:
  Driver driver_;
  Parts vectors_;
};

}  // namespace sang::shards
