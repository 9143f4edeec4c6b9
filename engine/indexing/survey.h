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
  /// An entry with just the names of one of its documents.
  [[nodiscard]] Entry entry_of(const Item& item) const;
  [[nodiscard]] Unread location(const Scopes& scopes) const;
  [[nodiscard]] bool was_container() const {
    return before && before->state == Entry::State::container;
  }
};

/// Shows `visit` the content hash of each document in `files`, none of which is a pipe.
void read_contents(const Scopes& scopes, const std::vector<const Pending*>& files,
                   const Context& context,
                   const std::function<void(const Pending&, const Item&, std::uint64_t)>& visit);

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
