#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "index/data/dataset.h"
#include "ingest/hash_vector.h"
#include "sang/context.h"

namespace sang {

/// Documents to gather into a dataset.
struct CorpusSource {
  /// The labels of each document.
  std::vector<std::vector<std::string>> labels;
  /// Shows `visit` the vectors of documents `begin` to `end`, in order. Called from many threads.
  std::function<void(std::size_t begin, std::size_t end, unsigned worker,
                     const std::function<void(const HashVector&)>& visit)>
      read;
  /// Orders documents that are alike in terms and labels. Optional.
  std::function<bool(std::size_t, std::size_t)> tie_break;
};

/// Raw term counts. Rows are ordered by a hash of their terms, so that nothing learned from them
/// depends on the documents' names or on the order in which they came.
struct Corpus {
  Dataset counts;
  std::vector<std::uint32_t> documents;  ///< For each row, its position in the source.
};

[[nodiscard]] Corpus gather_corpus(const CorpusSource& source, bool with_pairs,
                                   const Context& context);

}  // namespace sang
