#pragma once

#include "classify/classifier.h"
#include "engine/shards/sharded_corpus.h"

namespace sang::shards {

/// Tunes and calibrates in one task, on the first rows of the corpus and some more of each rare
/// label. If they are all the rows, the result is one machine's.
[[nodiscard]] Rehearsal rehearse(const ShardedCorpus& corpus, const Census& census,
                                 const TrainOptions& options, const Layout& layout,
                                 const Context& context);

}  // namespace sang::shards
