#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "engine/disk/store_writer.h"
#include "engine/indexing/new_keys.h"
#include "engine/indexing/reshuffle.h"
#include "engine/indexing/survey.h"
#include "engine/indexing/tally.h"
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

/// Shows `visit` the stored members of `container`.
void scan_members(const Store& store, const std::string& container,
                  const std::function<void(Entry&&)>& visit);

/// Writes what became of each entry in one `index`.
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
  /// Keeps the members that pass `test`, as they may be in the damaged part of their container.
  /// Returns how many of them are in use.
  std::size_t keep_members(const std::string& container,
                           const std::function<bool(const Entry&)>& test);
  /// Stores a document. `entry` has its id, file, stamp and labels.
  void store(Entry entry, const Entry* before, const Read& read);
  /// What was stored of it stays, but no longer stands for a file.
  void mark_gone(const Entry& before);
  void put_container(const Entry& entry, const Entry* before);
  /// Gives a container's members other ids, with all that they have, and writes that.
  void rekey(const std::string& container, const std::vector<NewKey>& keys);

  /// Writes these at once. A document that has one of their new ids, and keeps it, is erased.
  void rename(const std::vector<Renaming>& renamings);

  /// Takes the entries that new documents may turn out to have moved from.
  void expect(Survey& survey);
  void add_stray(Entry entry);

  /// Writes all that is settled so far.
  void flush() { writer_.finish(batch_); }
  /// The strays that are left have gone.
  [[nodiscard]] IndexReport close(const Context& context);

  Tally tally;

 private:
  [[nodiscard]] const Source& source_of(const Entry& entry) const;
  [[nodiscard]] bool stays_removed(const Entry* entry) const;
  [[nodiscard]] Entry relabeled(Entry entry) const;
  [[nodiscard]] std::optional<Entry> take_stray(std::uint64_t content);
  void settle(const Entry* before, const Entry& entry);
  void save_settings();
  void drop_emptied_sources();

  const Scopes& scopes_;
  const IndexOptions& options_;
  StoreWriter& writer_;
  Batch batch_;
  std::uint64_t next_row_;
  std::multimap<std::uint64_t, Stray> strays_;
  std::set<std::string> sources_left_;  // By a document that moved.
};

}  // namespace sang
