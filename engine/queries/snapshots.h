#pragma once

#include <memory>

#include "engine/queries/held.h"
#include "engine/queries/pipeline.h"
#include "engine/queries/searchable.h"

namespace sang {

/// What one `Database` and its copies keep mapped between queries.
class Snapshots {
 public:
  /// How old an answer may be. If there is no last snapshot, one is built all the same.
  enum class Age { current, last };

  Snapshots(const std::filesystem::path& folder, Age usual);

  [[nodiscard]] Age usual_age() const { return usual_; }

  [[nodiscard]] std::shared_ptr<const Pipeline> pipeline(Age age, const Context& context);
  /// Current, and whole. Only the one with the default options is kept.
  [[nodiscard]] std::shared_ptr<const SearchIndex> search(const VectorOptions& options,
                                                          const Context& context);
  /// The one with the default options, for cosines. A large one may have a tail for its changes.
  [[nodiscard]] Searchable searchable(Age age, const Context& context);

 private:
  std::filesystem::path folder_;
  Age usual_;
  Held<Pipeline> pipeline_;
  Held<SearchIndex> search_;
  Held<SearchTail> tail_;
};

}  // namespace sang
