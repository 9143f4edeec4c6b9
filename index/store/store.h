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
  /// The first by id that passes `test`, of those whose ids begin with `prefix`.
  [[nodiscard]] std::optional<Entry> first_entry(const std::function<bool(const Entry&)>& test,
                                                 std::string_view prefix = {}) const;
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
