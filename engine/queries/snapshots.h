#pragma once

#include <memory>

#include "engine/queries/held.h"
#include "engine/queries/pipeline.h"
#include "engine/queries/search_index.h"

namespace sang {

/// What one `Database` and its copies keep mapped between queries.
class Snapshots {
 public:
  /// How old an answer may be. If there is no last snapshot, one is built all the same.
  enum class Age { current, last };

  Snapshots(const std::filesystem::path& folder, Age usual);

  [[nodiscard]] Age usual_age() const { return usual_; }

  [[nodiscard]] std::shared_ptr<const Pipeline> pipeline(Age age, const Context& context);
  /// Only the one with the default options is kept. Any other is current.
  [[nodiscard]] std::shared_ptr<const SearchIndex> search(const VectorOptions& options, Age age,
                                                          const Context& context);

 private:
  std::filesystem::path folder_;
  Age usual_;
  Held<Pipeline> pipeline_;
  Held<SearchIndex> search_;
};

}  // namespace sang
