#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/disk/store_reader.h"
#include "sang/results.h"

namespace sang {

/// A database to merge, which cannot change while this lives.
struct MergeInput {
  MergeInput(const std::filesystem::path& path, const Context& context);
  [[nodiscard]] std::string name() const { return folder.path().string(); }
  [[nodiscard]] const Store& store() const { return reader.store(); }

  DatabaseFolder folder;
  StoreReader reader;
};

/// What a merged database will hold.
struct MergePlan {
  struct Taken {
    Entry entry;
    const MergeInput* from;  ///< Where its row is.
  };

  Analysis analysis;
  std::map<std::string, Source> sources;
  std::optional<LabelCase> label_case;
  Renames renames;
  std::map<std::string, Taken> entries;  ///< By id.
  MergeReport report;

  /// Throws `Error`, which names both databases, where two disagree.
  [[nodiscard]] static MergePlan of(const std::list<MergeInput>& inputs,
                                    std::optional<LabelCase> label_case, const Context& context);
};

}  // namespace sang
