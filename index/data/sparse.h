#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "index/data/archive.h"
#include "ingest/hash_vector.h"

namespace sang {

/// A view of one row. Absent is zero. A column comes once at most, and in no set order.
struct SparseRow {
  std::span<const std::uint32_t> columns;
  std::span<const float> values;
  /// In a row of raw term counts, the occurrences that `values` leaves out, by position in the row.
  std::span<const Mark> marks;

  [[nodiscard]] std::size_t size() const { return columns.size(); }

  /// Summed in a fixed order, whatever the machine, and with no long chain of dependent sums.
  [[nodiscard]] double squared_length() const {
    std::array<double, 8> sums{};
    const auto square = [&](std::size_t i) { return static_cast<double>(values[i]) * values[i]; };
    std::size_t i = 0;
    for (; i + sums.size() <= size(); i += sums.size()) {
      for (std::size_t j = 0; j < sums.size(); ++j) sums[j] += square(i + j);
    }
    for (; i < size(); ++i) sums[0] += square(i);
    return std::accumulate(sums.begin(), sums.end(), 0.0);
  }

  /// Starts to fetch the row from memory. The processor follows on by itself.
  void prefetch() const {
    constexpr std::size_t kPerCacheLine = 16;
    for (std::size_t i = 0; i < std::min(size(), 8 * kPerCacheLine); i += kPerCacheLine) {
      __builtin_prefetch(&columns[i]);
      __builtin_prefetch(&values[i]);
    }
  }
};

/// Rows end to end. Immutable.
struct SparseMatrix {
  Array<const std::uint64_t> offsets;  ///< Where each row begins, and the last ends.
  Array<const std::uint32_t> columns;
  Array<const float> values;
  std::uint64_t column_count = 0;

  [[nodiscard]] std::size_t size() const { return offsets.size() - 1; }
  [[nodiscard]] SparseRow operator[](std::size_t row) const {
    const std::size_t length = offsets[row + 1] - offsets[row];
    return {columns.subspan(offsets[row], length), values.subspan(offsets[row], length), {}};
  }

  [[nodiscard]] static SparseMatrix copy_of(std::span<const SparseRow> rows,
                                            std::size_t column_count) {
    const Array<std::uint64_t> offsets(rows.size() + 1);
    for (std::size_t i = 0; i < rows.size(); ++i) offsets[i + 1] = offsets[i] + rows[i].size();
    const Array<std::uint32_t> columns(offsets.back());
    const Array<float> values(offsets.back());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::copy_n(rows[i].columns.data(), rows[i].size(), columns.data() + offsets[i]);
      std::copy_n(rows[i].values.data(), rows[i].size(), values.data() + offsets[i]);
    }
    return {offsets, columns, values, column_count};
  }

  [[nodiscard]] static SparseMatrix load(ArchiveReader& archive) {
    return {archive.array<std::uint64_t>(), archive.array<std::uint32_t>(), archive.array<float>(),
            archive.number<std::uint64_t>()};
  }

  void save(ArchiveWriter& archive) const {
    archive.array(offsets);
    archive.array(columns);
    archive.array(values);
    archive.number(column_count);
  }
};

}  // namespace sang
