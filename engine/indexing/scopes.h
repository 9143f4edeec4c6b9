#pragma once

#include <list>
#include <map>
#include <string>
#include <vector>

#include "engine/sources/item.h"
#include "engine/sources/walk.h"
#include "index/store/store.h"
#include "sang/options.h"

namespace sang {

/// One thing that `index` was told to read, and where it belongs: a source, or a part of one.
struct Scope {
  std::string path;    ///< As the user gave it.
  std::string source;  ///< Its name.
  std::string under;   ///< Its path under the source's root.
  Listing listing;
  /// For a text or a file in memory, which is all that this holds.
  const std::string* bytes = nullptr;
  /// For a container that comes through a pipe.
  std::shared_ptr<OpenPipe> pipe;
  /// Its source's options have changed, so its containers must be read again.
  bool has_new_options = false;
  bool is_text = false;  ///< As in `Unread`.
  /// For `bytes` that are one document. Unset keeps those that it has.
  std::optional<std::vector<std::string>> labels;
};

/// What one `index` reads.
struct Scopes {
  std::vector<Scope> scopes;              ///< None lies within another.
  std::map<std::string, Source> sources;  ///< All of them, by name, as they are to be stored.
  /// Sources whose roots lie within a new one's, which takes their documents over.
  std::vector<std::string> absorbed;
  std::list<std::string> streams;  ///< What was read from pipes.
  std::vector<std::string> ids;    ///< These two are as in `IndexReport`.
  std::size_t passed_over = 0;
};

/// Lists the files of `input` and finds their sources, or makes new ones. `store` is null if there
/// is none yet. Changes nothing, and throws `Error` if the input is empty or its labels unclear.
[[nodiscard]] Scopes find_scopes(const Input& input, const IndexOptions& options,
                                 const Store* store, const Context& context);

}  // namespace sang
