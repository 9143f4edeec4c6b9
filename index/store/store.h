#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "index/store/catalog.h"
#include "index/store/journal.h"
#include "index/store/tables.h"
#include "ingest/document.h"
#include "ingest/hash_vector.h"
#include "ingest/terms/analysis.h"
#include "sang/context.h"

namespace sang {

[[nodiscard]] std::string encode(const Analysis& analysis);
[[nodiscard]] Analysis decode_analysis(std::string_view bytes);

/// Changes to a store, made together or not at all.
class Batch {
 public:
  /// Vectors that are put or erased are those made with `analysis`.
  explicit Batch(const Analysis& analysis);

  void put(const Entry& entry);
  void erase_entry(std::string_view id);
  void put(const Source& source);
  void erase_source(std::string_view name);
  void put(LabelCase label_case);
  void put(const Renames& renames);

  /// Each changes the end of a journal that has `size` records.
  void push_journal(std::uint64_t size, const JournalRecord& record);
  void pop_journal(std::uint64_t size);

  /// Takes the forms in content.h. Rows must be put in rising order.
  void put_content(std::uint64_t row, std::string_view document, std::string_view vector);
  void put_vector(std::uint64_t row, std::string_view vector);
  void erase_content(std::uint64_t row);

  /// Makes this batch's analysis the store's, and drops the vectors of any other.
  void adopt_analysis();

  static constexpr std::size_t kMostTouched = 50'000;
  /// The ids of the entries that it changes. Unset if they are too many, or it bears on others too.
  [[nodiscard]] const std::optional<std::vector<std::string>>& touched() const { return touched_; }

  [[nodiscard]] bool empty() const { return changes_.empty(); }
  [[nodiscard]] std::size_t bytes() const { return changes_.bytes(); }

  /// Moves the changes so far into `changes`, whose memory it takes in return.
  void hand_over(Changes& changes);

 private:
  void touch(std::string_view id);

  std::optional<std::vector<std::string>> touched_{std::in_place};
  std::string analysis_;
  std::string vector_prefix_;
  std::optional<std::uint64_t> next_row_;
  Changes changes_;
};

/// The truth: every document's entry, text and hash vector. Reading is safe from many threads.
class Store {
 public:
  Store(const std::filesystem::path& folder, Tables::Access access) : tables_(folder, access) {}

  [[nodiscard]] Analysis analysis() const;
  /// False if a sang that finds other terms made the vectors. Reading them then analyses the texts,
  /// and they must be made anew before any is put or erased.
  [[nodiscard]] bool has_current_terms() const;
  /// Whether a change of analysis that was cut short has left some of its vectors.
  [[nodiscard]] bool has_stray_vectors() const;
  [[nodiscard]] std::vector<Source> sources() const;
  [[nodiscard]] std::optional<LabelCase> label_case() const;
  [[nodiscard]] Renames renames() const;
  /// The changes of labels that can be undone, numbered from 0.
  [[nodiscard]] std::uint64_t journal_size() const;
  [[nodiscard]] JournalRecord journal_record(std::uint64_t number) const;
  /// Above every row that was ever used.
  [[nodiscard]] std::uint64_t next_row() const;

  [[nodiscard]] std::optional<Entry> entry(const std::string& id) const;
  /// The first by id that passes `test`.
  [[nodiscard]] std::optional<Entry> first_entry(
      const std::function<bool(const Entry&)>& test) const;
  /// Visits, in order, the entries whose ids are `folder` or lie under it. All, if it is empty.
  void scan(const std::string& folder, const std::function<void(Entry&&)>& visit) const;

  /// Each visits `rows`, which are in rising order.
  void read_documents(std::span<const std::uint64_t> rows,
                      const std::function<void(const Document&)>& visit) const;
  void read_vectors(const Analysis& analysis, std::span<const std::uint64_t> rows,
                    const std::function<void(const HashVector&)>& visit) const;

  /// Both stored forms, as `Batch::put_content` takes them.
  void read_stored(
      const Analysis& analysis, std::span<const std::uint64_t> rows,
      const std::function<void(std::string_view document, std::string_view vector)>& visit) const;

  /// Reads everything, and returns how many documents have a text. Throws `Error` at the first
  /// that is damaged, lost or nobody's.
  [[nodiscard]] std::size_t verify(const Context& context) const;

  /// When this returns, what a `Batch` handed over is on disk.
  void commit(Changes& changes) { tables_.commit(changes); }
  /// Call it after the last commit.
  void tidy() { tables_.tidy(); }
  /// Leaves in the files nothing of the documents that were erased.
  void purge() { tables_.purge(); }

 private:
  /// The `terms_signature` of the vectors.
  [[nodiscard]] std::string signature() const;

  Tables tables_;
};

}  // namespace sang
