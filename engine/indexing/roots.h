#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include "engine/indexing/lost_roots.h"
#include "engine/indexing/scopes.h"

namespace sang {

using ByPlace = std::map<std::string, std::string>;

/// The entry of `place`, or of the nearest folder above it.
[[nodiscard]] ByPlace::const_iterator innermost(const ByPlace& by_place,
                                                std::filesystem::path place);

/// Tells which source a place on disk belongs to, and keeps the sources of `found` up to date.
/// Places are resolved paths.
class Roots {
 public:
  /// `store` is null if there is none yet.
  Roots(const Store* store, Scopes& found, const Context& context);

  /// The source whose root holds `place`, even if that has moved or been renamed. Null if none
  /// does.
  [[nodiscard]] Source* source_around(const std::string& place);
  /// A source that is now at `place`: its old root has gone, and most of its files are in
  /// `listing`.
  [[nodiscard]] Source* moved_source(const std::string& place, const Listing& listing);
  /// It takes over the sources that lie within it.
  Source& new_source(const std::string& root);

 private:
  void move_root(Source& source, const std::string& root);
  void find_lost_root(const std::string& place);

  const Store* store_;
  Scopes& found_;
  const Context& context_;
  ByPlace by_root_;  // The name of each source.
  std::optional<LostRoots> lost_roots_;
  std::map<std::string, int> last_number_;
};

}  // namespace sang
