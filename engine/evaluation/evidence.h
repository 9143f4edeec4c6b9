#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/queries/stored_corpus.h"
#include "sang/evaluation.h"

namespace sang {

/// What an evaluation needs from a database, all at one revision.
struct Evidence {
  StoredCorpus corpus;  ///< The labeled documents, with two labels at least.
  Dataset unlabeled;    ///< The other documents, to learn from.
  /// With a `Grouping`, the site of each row, or an empty name.
  std::vector<std::string> sites;
  /// With a test set, the `signature` of each row, sorted.
  std::vector<std::uint64_t> signatures;

  /// Throws a usage `Error` if the report would replace an indexed document.
  [[nodiscard]] static Evidence load(const DatabaseFolder& folder, const EvaluateOptions& options,
                                     const TrainOptions& train, const Context& context);
};

/// Equal for documents that have the same terms, in whatever markup or encoding.
[[nodiscard]] std::uint64_t signature(const HashVector& terms);

}  // namespace sang
