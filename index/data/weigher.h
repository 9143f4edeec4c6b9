#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "index/data/sparse.h"
#include "index/data/vector_settings.h"

namespace sang {

class TableEncoder;

/// A row that owns its values, to be filled again and again.
struct RowBuffer {
  std::vector<std::uint32_t> columns;
  std::vector<float> values;

  [[nodiscard]] SparseRow view() const { return {columns, values, {}}; }
};

/// Adds to each count what its `marks` are worth.
inline void add_marks(std::span<float> counts, std::span<const Mark> marks,
                      const std::array<float, kPlaces>& places) {
  for (const Mark mark : marks) counts[mark.term()] += places[mark.place()];
}

/// The weighting formula, for stored documents and queries alike. Immutable.
class Weigher {
 public:
  /// `scales` has the factor of each feature: its IDF and whatever else does not vary by document.
  Weigher(const VectorSettings& settings, Array<const float> scales,
          std::shared_ptr<const TableEncoder> table = nullptr);
  explicit Weigher(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const;

  [[nodiscard]] std::size_t feature_count() const { return scales_.size(); }
  [[nodiscard]] const std::array<float, kPlaces>& places() const { return places_; }
  /// What gives the first features, if they come from a table. `weigh` gives the rest.
  [[nodiscard]] const TableEncoder* table() const { return table_.get(); }

  /// `row` holds features, or `kAbsent`, and their counts. Leaves it holding the vector.
  void weigh(RowBuffer& row, std::span<const Mark> marks) const;

 private:
  Weighting weighting_;
  bool normalize_ = false;
  std::array<float, kPlaces> places_{};
  Array<const float> scales_;
  std::shared_ptr<const TableEncoder> table_;
};

}  // namespace sang
