#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/disk/store_writer.h"
#include "engine/queries/document_finder.h"
#include "sang/labels.h"

namespace sang {

/// Changes of labels that are made, and undone, together.
struct LabelBatch {
  struct ById {
    bool operator()(const Entry* a, const Entry* b) const { return a->id < b->id; }
  };

  std::string change;  ///< In words, for the journal.
  /// What to give each document, as `LabelEditor::documents` found it. Unset clears it.
  std::map<const Entry*, std::optional<GivenLabels>, ById> given;
  std::optional<Renames> renames;  ///< All of them, if they change.
};

/// A database that is locked for one change of labels: one call of `apply` or `undo`.
class LabelEditor {
 public:
  LabelEditor(const std::filesystem::path& database, const Context& context);

  [[nodiscard]] DocumentFinder& documents() { return documents_; }
  [[nodiscard]] const Renames& renames() const { return renames_; }
  [[nodiscard]] std::optional<LabelCase> label_case() const { return label_case_; }

  /// `typed` as it is to be stored. Unless the database keeps such labels apart, one that differs
  /// from a known one only in letter case is that one. "unlabeled" is none, as for a folder.
  [[nodiscard]] std::vector<std::string> spell(const std::vector<std::string>& typed);

  /// Stores `batch` and its record in the journal: both or neither, and on disk when this returns.
  /// A batch that changes nothing is not recorded.
  [[nodiscard]] LabelReport apply(const LabelBatch& batch);
  /// Reverses the last change in the journal, and takes it out.
  [[nodiscard]] LabelReport undo();

 private:
  void give(Entry entry, const std::optional<GivenLabels>& given, Batch& batch);
  void commit(Batch& batch, const Renames& renames);

  const Context& context_;
  DatabaseFolder folder_;
  StoreWriter writer_;
  Renames renames_;
  std::optional<LabelCase> label_case_;
  Census census_;
  DocumentFinder documents_;
  std::map<std::string, std::string> spellings_;  // Of each label that is known or was typed.
  std::map<std::string, std::string> by_folded_;
  std::vector<std::string> new_label_notes_;  // Held back until the change has been made.
};

}  // namespace sang
