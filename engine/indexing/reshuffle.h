#pragma once

#include <string>
#include <vector>

#include "engine/indexing/survey.h"

namespace sang {

/// A stored document that is to have another id.
struct Renaming {
  std::string old_id;
  Entry entry;  ///< With the new one.
};

/// Where documents have taken each other's ids, as when files or rows are renumbered, each would
/// pass for an edit of another, and get the label that the user set for that, or its removal.
/// This finds the documents that have either, by their content, and gives the renamings that keep
/// them with it. One that has gone, while another took its id, is moved out of that one's way.
[[nodiscard]] std::vector<Renaming> follow_reshuffle(const Scopes& scopes, const Survey& survey,
                                                     const Store& store, const Context& context);

}  // namespace sang
