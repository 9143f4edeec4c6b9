#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "index/store/store.h"

namespace sang {

/// Finds, under other names or in other places, the folders whose sources have lost them.
class LostRoots {
 public:
  explicit LostRoots(const Store& store);

  struct Found {
    std::string source;  ///< Its name.
    std::string root;
  };
  /// The one that is now `place`, or that has `place` in one of the parts that it had before.
  [[nodiscard]] std::optional<Found> around(const std::string& place);

 private:
  struct Landmark {
    std::string path;
    std::uint64_t size;
  };

  /// The name of the source whose files are there, or nothing.
  [[nodiscard]] const std::string& source_at(const std::string& root);

  const Store& store_;
  std::map<std::string, std::vector<Landmark>> landmarks_;  // By source.
  std::map<std::string, std::string> sources_at_;
};

}  // namespace sang
