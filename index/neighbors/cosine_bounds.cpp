#include "index/neighbors/cosine_bounds.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "index/data/parallel.h"
#include "index/neighbors/bound_kernels.h"

namespace sang {
namespace {

// A posting takes about as long to add as this many bytes of a dense row.
constexpr std::size_t kDenseOneIn = 24;
constexpr float kLargestByte = 255;
// Makes up for the rounding of floats on the way to a byte.
constexpr float kMargin = 1 + 1e-5F;

}  // namespace

bool CosineBounds::is_dense(const Column& column) const {
  return column.size * kDenseOneIn > padded_rows_;
}

CosineBounds::CosineBounds(const SparseMatrix& rows, std::span<const double> lengths,
                           const Context& context)
    : padded_rows_((rows.size() + kTile - 1) / kTile * kTile) {
  if (rows.size() > kMaxRows) throw Error("search is limited to 16,777,216 documents");
  const auto for_each_value = [&](std::size_t row, auto visit) {
    const SparseRow values = rows[row];
    const auto inverse = static_cast<float>(lengths[row] > 0 ? kMargin / lengths[row] : 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values.values[i] > 0) visit(values.columns[i], values.values[i] * inverse);
    }
  };

  const Array<Column> columns(rows.column_count);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for_each_value(row, [&](std::uint32_t column, float value) {
      ++columns[column].size;
      columns[column].step = std::max(columns[column].step, value * (kMargin / kLargestByte));
    });
  }
  std::size_t dense_size = 0;
  std::size_t posting_count = 0;
  for (Column& column : columns) {
    // Postings are filled from the back, which leaves `begin` where it belongs.
    column.begin = is_dense(column) ? std::exchange(dense_size, dense_size + padded_rows_)
                                    : posting_count += column.size;
  }

  // One thread fills the dense rows and another the postings, so they write to nothing in common.
  const Array<std::uint8_t> dense(dense_size);
  const Array<std::uint32_t> postings(posting_count);
  std::vector<std::uint8_t> column_is_dense(columns.size());
  std::ranges::transform(columns, column_is_dense.begin(), [&](auto& c) { return is_dense(c); });
  std::array<std::vector<double>, 2> squares;
  parallel_for(context, squares.size(), [&](std::size_t fills_dense, unsigned) {
    squares[fills_dense].resize(rows.size());
    for (std::size_t row = rows.size(); row-- > 0;) {
      double square = 0;
      for_each_value(row, [&](std::uint32_t number, float value) {
        if (column_is_dense[number] != fills_dense) return;
        Column& column = columns[number];
        const auto byte = static_cast<std::uint32_t>(value / column.step) + 1;
        square += std::pow(byte * static_cast<double>(column.step), 2);
        if (fills_dense != 0) {
          dense[column.begin + position_in_dense_row(row)] = byte;
        } else {
          postings[--column.begin] = (row << 8) | byte;
        }
      });
      squares[fills_dense][row] = square;
    }
  });
  for (std::size_t row = 0; row < rows.size(); ++row) {
    longest_row_ = std::max(longest_row_, std::sqrt(squares[0][row] + squares[1][row]));
  }
  columns_ = columns;
  dense_ = dense;
  postings_ = postings;
}

CosineBounds::CosineBounds(ArchiveReader& archive)
    : padded_rows_(archive.number<std::uint64_t>()),
      longest_row_(archive.number<double>()),
      columns_(archive.array<Column>()),
      dense_(archive.array<std::uint8_t>()),
      postings_(archive.array<std::uint32_t>()) {}

void CosineBounds::save(ArchiveWriter& archive) const {
  archive.number(padded_rows_);
  archive.number(longest_row_);
  archive.array(columns_);
  archive.array(dense_);
  archive.array(postings_);
}

CosineBounds::Scale CosineBounds::estimate(const SparseRow& query, double length,
                                           std::span<std::uint16_t> sums) const {
  // By Cauchy-Schwarz no sum passes scale × longest row, but for 2 of rounding in each term. One
  // term's factor is 256/255 of its largest share, and must fit as well.
  const double room = UINT16_MAX * 0.99 - 2.0 * static_cast<double>(query.size());
  if (room < UINT16_MAX / 8.0) {
    std::ranges::fill(sums, 1);
    return {1, 1};  // Too many terms to count in 16 bits, so any row may be the best.
  }
  const double scale = room / longest_row_;
  const double to_factor = 256 * scale / length;
  const auto factor_of = [&](std::size_t i, const Column& column) {
    return static_cast<std::uint32_t>(query.values[i] * to_factor * column.step) + 1;
  };

  for (const std::uint32_t column : query.columns) __builtin_prefetch(&columns_[column]);
  thread_local std::vector<DenseTerm> dense;
  thread_local std::vector<std::uint32_t> sparse;
  dense.clear();
  sparse.clear();
  for (std::size_t i = 0; i < query.size(); ++i) {
    const Column& column = columns_[query.columns[i]];
    if (query.values[i] <= 0) continue;
    if (is_dense(column)) {
      dense.push_back(
          {dense_.data() + column.begin, static_cast<std::uint16_t>(factor_of(i, column))});
    } else {
      sparse.push_back(i);
      __builtin_prefetch(postings_.data() + column.begin);
    }
  }
  sum_dense_terms(dense, sums);

  for (const std::uint32_t i : sparse) {
    const Column& column = columns_[query.columns[i]];
    const std::uint32_t factor = factor_of(i, column);
    for (const std::uint32_t posting : postings_.subspan(column.begin, column.size)) {
      sums[posting >> 8] += ((posting & 0xFF) * factor >> 8) + 1;
    }
  }
  // Postings round up. Dense terms round down, by less than 1 each.
  return {scale, static_cast<std::uint32_t>(dense.size())};
}

}  // namespace sang
