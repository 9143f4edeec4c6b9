#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "engine/disk/store_writer.h"
#include "engine/indexing/new_keys.h"
#include "engine/indexing/survey.h"
#include "engine/sources/label_case.h"
#include "sang/results.h"

namespace sang {

/// A document as a worker read it. All but its hash and size may be left out if it is stored
/// already.
struct Read {
  std::uint64_t content = 0;
  std::uint64_t size = 0;
  std::string title;
  std::string document;
  std::string vector;
  bool lacks_text = false;
};

/// Writes what became of each entry in one `index`, and counts it.
class Ledger {
 public:
  Ledger(const Scopes& scopes, const IndexOptions& options, const Analysis& analysis,
         StoreWriter& writer);

  /// Whether a document with this content can do without being read.
  [[nodiscard]] bool needs_no_content(const Entry* before, std::uint64_t content) const;

  /// Labels that differ in letter case are two, unless the database has been told otherwise.
  void keep_label_case();

  /// Its file is as it was, though its source's labelling may not be.
  void keep(const Entry& entry);
  /// Counts a document that is in use, and as it was.
  void count_unchanged(const Entry& entry);
  /// Stores a document. `entry` has its id, file, stamp and labels.
  void store(Entry entry, const Entry* before, const Read& read);
  /// What was stored of it stays, but no longer stands for a file.
  void mark_gone(const Entry& before);
  void put_container(const Entry& entry, const Entry* before);
  /// Gives a container's members other ids, with all that they have, and writes that.
  void rekey(const std::string& container, const std::vector<NewKey>& keys);
  void erase_container(const std::string& id);

  /// Takes the entries that new documents may turn out to have moved from.
  void expect(Survey& survey);
  void add_stray(Entry entry);

  /// Writes all that is settled so far.
  void flush() { writer_.finish(batch_); }
  /// The strays that are left have gone.
  [[nodiscard]] IndexReport close(const Context& context);

  IndexReport report;

 private:
  [[nodiscard]] const Source& source_of(const Entry& entry) const;
  [[nodiscard]] bool stays_removed(const Entry* entry) const;
  [[nodiscard]] Entry relabeled(Entry entry) const;
  [[nodiscard]] std::optional<Entry> take_stray(std::uint64_t content);
  void settle(const Entry* before, const Entry& entry);
  void count_labels(const Entry& entry);
  void note_if_label_lost(const Entry& entry, bool is_stored);
  void save_settings();
  void drop_emptied_sources();

  const Scopes& scopes_;
  const IndexOptions& options_;
  StoreWriter& writer_;
  Batch batch_;
  std::uint64_t next_row_;
  std::optional<LabelCase> label_case_;
  Renames renames_;
  CaseWatch case_watch_;
  std::multimap<std::uint64_t, Stray> strays_;
  std::set<std::string> sources_left_;  // By a document that moved.
  std::size_t removed_ = 0;
  std::size_t unused_ = 0;                // Of the missing.
  std::vector<std::string> lost_labels_;  // A sentence for each.
};

}  // namespace sang
