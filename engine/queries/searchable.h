#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "engine/queries/search_tail.h"

namespace sang {

/// A search index and its tail, if it has one, seen as one. The tail's rows come last. Immutable.
class Searchable {
 public:
  explicit Searchable(std::shared_ptr<const SearchIndex> base,
                      std::shared_ptr<const SearchTail> tail = nullptr)
      : base_(std::move(base)), tail_(std::move(tail)) {}

  [[nodiscard]] const SearchIndex& base() const { return *base_; }
  [[nodiscard]] const std::string& revision() const {
    return tail_ ? tail_->revision : base_->revision;
  }
  [[nodiscard]] const std::vector<Source>& sources() const { return newest().sources; }
  [[nodiscard]] const std::vector<std::string>& label_names() const { return newest().label_names; }

  /// These count the rows that the tail hides. No search or look-up gives one.
  [[nodiscard]] std::size_t size() const {
    return first_of_tail() + (tail_ ? tail_->ids.size() : 0);
  }
  [[nodiscard]] std::size_t feature_count() const {
    return tail_ ? tail_->vectors.column_count : base_->terms.size();
  }

  [[nodiscard]] std::string_view id(std::uint32_t row) const { return of(row, &Roster::ids); }
  [[nodiscard]] std::string_view title(std::uint32_t row) const { return of(row, &Roster::titles); }
  [[nodiscard]] std::span<const std::uint32_t> labels(std::uint32_t row) const {
    return of(row, &Roster::labels);
  }
  [[nodiscard]] SparseRow vector(std::uint32_t row) const {
    return row < first_of_tail() ? base_->neighbors.rows()[row]
                                 : tail_->vectors[row - first_of_tail()];
  }
  [[nodiscard]] std::string spelling(std::uint32_t feature) const;

  /// These are as in `Roster`.
  [[nodiscard]] std::string_view name_of(std::uint32_t row) const;
  [[nodiscard]] std::uint32_t row_of(const std::string& id) const;
  [[nodiscard]] std::vector<std::uint32_t> rows_within(const std::string& folder) const;
  [[nodiscard]] std::vector<std::uint32_t> records_called(std::string_view record_id) const;

  [[nodiscard]] RowBuffer transform(const HashVector& typed) const;
  /// For one document. Many should share their analyzers, and use `transform`.
  [[nodiscard]] RowBuffer vector_of(const Document& document) const;
  /// With a tail, the metric must be the cosine.
  [[nodiscard]] std::vector<Neighbor> nearest(const NeighborQuery& query) const;

 private:
  [[nodiscard]] std::uint32_t first_of_tail() const { return base_->ids.size(); }
  [[nodiscard]] const Roster& newest() const {
    return tail_ ? static_cast<const Roster&>(*tail_) : *base_;
  }
  template <typename View>
  [[nodiscard]] View of(std::uint32_t row, ListTable<View> Roster::* table) const {
    return row < first_of_tail() ? ((*base_).*table)[row]
                                 : ((*tail_).*table)[row - first_of_tail()];
  }
  [[nodiscard]] bool is_hidden(std::uint32_t row) const;
  [[nodiscard]] std::vector<std::uint32_t> from_both(const auto& find) const;

  std::shared_ptr<const SearchIndex> base_;
  std::shared_ptr<const SearchTail> tail_;
};

}  // namespace sang
