#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "engine/indexing/scopes.h"
#include "engine/sources/reading.h"

namespace sang {

/// A file that has to be read, because it is new or may have changed.
struct Pending {
  const Scope* scope;
  const ListedFile* file;
  std::unique_ptr<Entry> before;  ///< What is stored under its id, if anything.

  [[nodiscard]] std::string id() const;
  [[nodiscard]] Unread location(const Scopes& scopes) const;
  [[nodiscard]] bool was_container() const {
    return before && before->state == Entry::State::container;
  }
};

/// An entry whose file is not where it was. It may have moved.
struct Stray {
  Entry entry;
  bool was_looked_for;  ///< Its source is being indexed, so unless it has moved, it is missing.
};

/// How the files of some scopes stand to the store, as far as their stamps tell.
struct Survey {
  std::vector<Pending> pending;
  std::multimap<std::uint64_t, Stray> strays;  ///< By content hash.
  std::vector<std::string> gone_containers;
  /// Of the documents outside the scopes, if there is anything to read.
  std::set<std::string> labels_elsewhere;
};

/// Compares the two. `unchanged` is shown each entry whose file is as it was.
[[nodiscard]] Survey survey(const Scopes& scopes, const IndexOptions& options, const Store& store,
                            const std::function<void(Entry&&)>& unchanged, const Context& context);

}  // namespace sang
