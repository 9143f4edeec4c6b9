#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "index/store/catalog.h"
#include "index/store/journal.h"
#include "index/store/tables.h"
#include "ingest/terms/analysis.h"

namespace sang {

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

}  // namespace sang
