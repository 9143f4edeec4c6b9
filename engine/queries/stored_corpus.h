#pragma once

#include <string>
#include <vector>

#include "engine/disk/database_folder.h"
#include "index/data/corpus.h"
#include "index/store/store.h"

namespace sang {

/// Throws `Error` if nothing was ever stored in `folder`.
void require_documents(const DatabaseFolder& folder);

/// Visits every stored document, in use or missing, by id, with the labels that it has in answers.
void scan_documents(const Store& store, const std::function<void(Entry&&)>& visit);

/// The entries of those in use.
struct Catalog {
  std::vector<Entry> entries;
  std::size_t in_use = 0;  ///< Whether or not they were wanted.
  std::size_t missing = 0;
  std::vector<std::uint64_t> record_ids;  ///< A hash of each that is in use, wanted or not.

  [[nodiscard]] static Catalog load(const Store& store, bool unlabeled);
};

/// The documents in use at one revision of a store.
struct StoredCorpus {
  std::string revision;
  Analysis analysis;
  std::vector<Source> sources;
  Dataset counts;
  std::vector<Entry> entries;  ///< One for each row of `counts`, without its labels.
  std::size_t in_use = 0;      ///< Whether or not they were wanted.
  std::size_t missing = 0;
  std::vector<std::uint64_t> record_ids;  ///< As in `Catalog`.

  struct Wanted {
    bool unlabeled;
    bool pairs;
    std::string views;  ///< As in `TrainOptions`.
  };

  /// `lock` is the folder's shared one, which is let go when this returns.
  [[nodiscard]] static StoredCorpus load(const DatabaseFolder& folder, Descriptor lock,
                                         const Wanted& wanted, const Context& context);
};

}  // namespace sang
