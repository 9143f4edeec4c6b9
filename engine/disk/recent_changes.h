#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/disk/database_folder.h"

// Which documents the last few revisions of a large database changed, so that search can catch up
// without reading the rest. It is only a hint: where it is lost or has a gap, all is rebuilt.
namespace sang {

/// Up to this many documents, rebuilding takes a few seconds, and answers stay exact.
inline constexpr std::size_t kLargeDatabase = 100'000;

/// Says that only the entries of `ids` differ between revision `before` and the folder's own.
void record_changes(const DatabaseFolder& folder, const std::string& before,
                    const std::vector<std::string>& ids);

/// The ids whose entries may differ between an earlier revision and the folder's own, `now`.
/// Nothing, if that is not known.
[[nodiscard]] std::optional<std::set<std::string>> changes_between(const DatabaseFolder& folder,
                                                                   const std::string& earlier,
                                                                   const std::string& now);

}  // namespace sang
