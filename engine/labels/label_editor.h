#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/disk/store_writer.h"
#include "sang/labels.h"

namespace sang {

/// Changes of labels that are made, and undone, together.
struct LabelBatch {
  std::string change;  ///< In words, for the journal.
  /// What to give each document, by its place in `LabelEditor::entries`. Unset clears it.
  std::map<std::size_t, std::optional<GivenLabels>> given;
  std::optional<Renames> renames;  ///< All of them, if they change.
};

/// A database that is locked for one change of labels: one call of `apply` or `undo`.
class LabelEditor {
 public:
  LabelEditor(const std::filesystem::path& database, const Context& context, bool ids_only = false);

  /// Every document that is stored, in use or missing, in the order of their ids.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const Renames& renames() const { return renames_; }
  [[nodiscard]] std::optional<LabelCase> label_case() const { return label_case_; }

  /// The places of the documents that a user's `target` means. Throws `Error` if there are none.
  [[nodiscard]] std::vector<std::size_t> find(const std::string& target) const;

  /// `typed` as it is to be stored. Unless the database keeps such labels apart, one that differs
  /// from a known one only in letter case is that one. "unlabeled" is none, as for a folder.
  [[nodiscard]] std::vector<std::string> spell(const std::vector<std::string>& typed);

  /// Stores `batch` and its record in the journal: both or neither, and on disk when this returns.
  /// A batch that changes nothing is not recorded.
  [[nodiscard]] LabelReport apply(const LabelBatch& batch);
  /// Reverses the last change in the journal, and takes it out.
  [[nodiscard]] LabelReport undo();

 private:
  [[nodiscard]] std::vector<std::size_t> within(const std::string& id) const;
  void commit(Batch& batch);

  const Context& context_;
  bool ids_only_;
  DatabaseFolder folder_;
  StoreWriter writer_;
  std::vector<Source> sources_;
  Renames renames_;
  std::optional<LabelCase> label_case_;
  std::vector<Entry> entries_;
  // The hash of each record's own id, with its place, in order. Made when it is first needed.
  mutable std::vector<std::pair<std::uint64_t, std::size_t>> by_record_id_;
  std::map<std::string, std::string> spellings_;  // Of each label that is known or was typed.
  std::map<std::string, std::string> by_folded_;
};

}  // namespace sang
