#include "engine/queries/searchable.h"

#include <algorithm>
#include <cmath>

#include "engine/queries/document_names.h"
#include "index/neighbors/spread_query.h"

namespace sang {

bool Searchable::is_hidden(std::uint32_t row) const {
  return tail_ && std::ranges::binary_search(tail_->hidden, row);
}

std::vector<std::uint32_t> Searchable::from_both(const auto& find) const {
  std::vector<std::uint32_t> rows = find(*base_);
  if (!tail_) return rows;
  std::erase_if(rows, [&](std::uint32_t row) { return is_hidden(row); });
  for (const std::uint32_t row : find(*tail_)) rows.push_back(first_of_tail() + row);
  return rows;
}

std::vector<std::uint32_t> Searchable::rows_within(const std::string& folder) const {
  return from_both([&](const Roster& roster) { return roster.rows_within(folder); });
}

std::vector<std::uint32_t> Searchable::records_called(std::string_view record_id) const {
  return from_both([&](const Roster& roster) { return roster.records_called(record_id); });
}

std::uint32_t Searchable::row_of(const std::string& id) const {
  if (const std::uint32_t row = tail_ ? tail_->row_of(id) : kAbsent; row != kAbsent)
    return first_of_tail() + row;
  const std::uint32_t row = base_->row_of(id);
  return is_hidden(row) ? kAbsent : row;
}

std::string_view Searchable::name_of(std::uint32_t row) const {
  if (!tail_) return base_->name_of(row);
  const std::string_view record_id = of(row, &Roster::record_ids);
  return document_name(id(row), record_id, records_called(record_id).size() > 1, sources());
}

std::string Searchable::spelling(std::uint32_t feature) const {
  return feature < base_->terms.size()
             ? base_->terms.spelling(feature)
             : std::string(tail_->spellings[feature - base_->terms.size()]);
}

RowBuffer Searchable::transform(const HashVector& typed) const {
  RowBuffer vector;
  tail_ ? tail_->transform(*base_, typed, vector) : base_->vectorizer.transform(typed, vector);
  return vector;
}

RowBuffer Searchable::vector_of(const Document& document) const {
  Analyzers analyzers(*base_->analyzers);
  return transform(analyzers[0].analyze(document));
}

std::vector<Neighbor> Searchable::nearest(const NeighborQuery& query) const {
  if (!tail_) return base_->neighbors.nearest(query);
  const auto allows = [&](std::uint32_t row) {
    return !is_hidden(row) && (!query.allows || query.allows(row));
  };
  std::vector<Neighbor> found;
  {
    // All vectors here have unit length, so a dot product is the cosine.
    const SpreadQuery spread(query.vector, feature_count(), 2);
    for (std::uint32_t row = first_of_tail(); row < size(); ++row) {
      if (const double dot = spread.dot(vector(row)); dot > 0 && allows(row))
        found.push_back({row, std::min(dot, 1.0)});
    }
  }
  RowBuffer known;
  for (std::size_t i = 0; i < query.vector.size(); ++i) {
    if (query.vector.columns[i] >= base_->terms.size()) continue;
    known.columns.push_back(query.vector.columns[i]);
    known.values.push_back(query.vector.values[i]);
  }
  const double share = std::sqrt(known.view().squared_length() / query.vector.squared_length());
  for (const auto [row, cosine] : base_->neighbors.nearest({known.view(), query.k, {}, allows}))
    found.push_back({row, cosine * share});
  std::ranges::sort(found, {},
                    [](const Neighbor& each) { return std::pair(-each.value, each.row); });
  found.resize(std::min(found.size(), query.k));
  return found;
}

}  // namespace sang
