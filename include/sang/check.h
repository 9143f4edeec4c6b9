#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace sang {

/// What `Database::check` found in a database that is sound now.
struct CheckReport {
  std::size_t documents = 0;      ///< Those whose text is stored, whether or not they are in use.
  std::size_t label_changes = 0;  ///< Those that can be undone.
  std::size_t snapshots = 0;
  std::vector<std::string> repairs;  ///< What was wrong and what was done, a sentence for each.
};

}  // namespace sang
