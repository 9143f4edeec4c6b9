#include "index/neighbors/cosine_bounds.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "index/neighbors/bound_kernels.h"

namespace sang {
namespace {

// A posting takes about as long to add as this many digits of a dense row.
constexpr std::size_t kDenseOneIn = 32;
// Digits reach this many times their column's mean, which leaves out about one value in fifty.
constexpr float kDenseReach = 3;
// A factor is a whole number. Finer steps than these would gain less than its rounding loses.
constexpr float kFinestDigit = 1.0F / 2048;
constexpr float kFinestByte = 1.0F / 65536;
constexpr float kLargestByte = 255;
// Makes up for the rounding of floats on the way to a whole number.
constexpr float kMargin = 1 + 1e-5F;

// Visits the columns of a row, and its values as they would be at unit length.
void for_each_value(const SparseRow& row, double length, auto visit) {
  const auto inverse = static_cast<float>(length > 0 ? kMargin / length : 0);
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row.values[i] > 0) visit(row.columns[i], row.values[i] * inverse);
  }
}

// A table with an entry for each column outgrows the cache.
template <typename T>
void prefetch_for(const SparseMatrix& rows, std::size_t row, const Array<T>& of_column) {
  if (row >= rows.size()) return;
  for (const std::uint32_t column : rows[row].columns) __builtin_prefetch(&of_column[column]);
}

struct Statistics {
  double sum;
  std::uint32_t count;
  float largest;
};

unsigned rounded_up(float value, float step) { return static_cast<unsigned>(value / step) + 1; }

struct SparseTerm {
  const std::uint32_t* postings;
  std::uint32_t size;
  std::uint32_t factor;
};

// Adds ⌊byte × factor / 256⌋ + 1 for each posting.
void add_sparse_terms(std::span<const SparseTerm> terms, std::span<std::uint16_t> sums) {
  constexpr std::size_t kTermsAhead = 4;
  constexpr std::size_t kLinesAhead = 4;
  constexpr std::size_t kPerLine = 16;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const std::uint32_t* later = terms[std::min(i + kTermsAhead, terms.size() - 1)].postings;
    for (std::size_t line = 1; line <= kLinesAhead; ++line)
      __builtin_prefetch(later + line * kPerLine);
    const auto [postings, size, factor] = terms[i];
#pragma GCC unroll 4
    for (const std::uint32_t posting : std::span(postings, size)) {
      sums[posting >> 8] += ((posting & 0xFF) * factor >> 8) + 1;
    }
  }
}

}  // namespace

CosineBounds::CosineBounds(const SparseMatrix& rows, std::span<const double> lengths,
                           const Context& context)
    : padded_rows_((rows.size() + kTile - 1) / kTile * kTile) {
  if (rows.size() > kMaxRows) throw Error("search is limited to 16,777,216 documents");
  const Array<Statistics> statistics(rows.column_count);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    prefetch_for(rows, row + 1, statistics);
    for_each_value(rows[row], lengths[row], [&](std::uint32_t column, float value) {
      Statistics& seen = statistics[column];
      seen = {seen.sum + value, seen.count + 1, std::max(seen.largest, value)};
    });
  }

  const Array<Column> columns(rows.column_count);
  std::vector<float> dense_steps{kFinestDigit};
  std::size_t posting_count = 0;
  for (std::size_t number = 0; number < columns.size(); ++number) {
    const auto [sum, count, largest] = statistics[number];
    Column& column = columns[number];
    column.begin = posting_count;
    column.step = std::max(kFinestByte, largest * kMargin / kLargestByte);
    if (count * kDenseOneIn > padded_rows_) {
      column.dense = dense_steps.size();
      const float reach = std::min<float>(largest * kMargin, kDenseReach * sum / count);
      dense_steps.push_back(std::max(kFinestDigit, reach / kLargestDigit));
    }
    // No more than one value in `kDenseReach` can be that many times the mean.
    posting_count +=
        column.dense == 0 ? count : std::min<std::size_t>(count, count / kDenseReach * 1.1 + 1);
  }

  const Array<std::uint16_t> dense(dense_steps.size() * padded_rows_ / kDigits);
  const Array<std::uint32_t> postings(posting_count);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    context.throw_if_cancelled();
    prefetch_for(rows, row + 1, columns);
    double square = 0;
    for_each_value(rows[row], lengths[row], [&](std::uint32_t number, float value) {
      Column& column = columns[number];
      float step = dense_steps[column.dense];
      unsigned units = rounded_up(value, step);
      if (column.dense != 0 && units <= kLargestDigit) {
        set_digit(&dense[column.dense * padded_rows_ / kDigits], row, units);
      } else {
        units = rounded_up(value, step = column.step);
        postings[column.begin + column.size++] = (row << 8) | units;
      }
      square += std::pow(units * static_cast<double>(step), 2);
    });
    longest_row_ = std::max(longest_row_, std::sqrt(square));
  }

  // Closes up the room that the dense columns did not need.
  posting_count = 0;
  for (Column& column : columns) {
    if (column.begin != posting_count) {
      std::ranges::copy(postings.subspan(column.begin, column.size),
                        postings.data() + posting_count);
    }
    column.begin = std::exchange(posting_count, posting_count + column.size);
  }
  columns_ = columns;
  dense_steps_ = std::move(dense_steps);
  dense_ = dense;
  postings_ = {postings.first(posting_count), postings.owner()};
}

CosineBounds::CosineBounds(ArchiveReader& archive)
    : padded_rows_(archive.number<std::uint64_t>()),
      longest_row_(archive.number<double>()),
      columns_(archive.array<Column>()),
      dense_steps_(archive.array<float>()),
      dense_(archive.array<std::uint16_t>()),
      postings_(archive.array<std::uint32_t>()) {}

void CosineBounds::save(ArchiveWriter& archive) const {
  archive.number(padded_rows_);
  archive.number(longest_row_);
  archive.array(columns_);
  archive.array(dense_steps_);
  archive.array(dense_);
  archive.array(postings_);
}

// Room for all of a query's terms in each list, and how many there are.
struct CosineBounds::Terms {
  std::vector<DenseTerm> dense;
  std::vector<SparseTerm> sparse;
  std::size_t dense_count = 0;
  std::size_t sparse_count = 0;
};

double CosineBounds::set_factors(const SparseRow& query, double scale, Terms& terms) const {
  // Which list a term belongs in cannot be predicted, so it is written to both and kept where it
  // does.
  DenseTerm* dense = terms.dense.data();
  SparseTerm* sparse = terms.sparse.data();
  const auto to_factor = static_cast<float>(scale * kMargin);
  double square = 0;
  for (std::size_t i = 0; i < query.size(); ++i) {
    const Column column = columns_[query.columns[i]];
    const float value = query.values[i] * to_factor;
    const float digit = dense_steps_[column.dense];
    const std::size_t is_dense = column.dense != 0 ? 1 : 0;
    *dense = {dense_.data() + column.dense * padded_rows_ / kDigits,
              static_cast<std::uint16_t>(static_cast<std::uint32_t>(value * digit) + 1)};
    *sparse = {postings_.data() + column.begin, static_cast<std::uint32_t>(column.size),
               static_cast<std::uint32_t>(value * column.step * 256) + 1};
    __builtin_prefetch(sparse->postings);
    dense += is_dense;
    sparse += column.size != 0 ? 1 : 0;
    // Rounding the factor up is as if the value were larger by at most this.
    const float rounded =
        value + std::max(static_cast<float>(is_dense) / digit, 1 / (256 * column.step));
    square += rounded * rounded;
  }
  terms.dense_count = dense - terms.dense.data();
  terms.sparse_count = sparse - terms.sparse.data();
  // By Cauchy-Schwarz, and 1 for rounding each posting.
  return std::sqrt(square) * longest_row_ * kMargin + static_cast<double>(terms.sparse_count);
}

double CosineBounds::estimate(const SparseRow& query, double length,
                              std::span<std::uint16_t> sums) const {
  thread_local Terms terms;
  terms.dense.resize(std::max(terms.dense.size(), query.size()));
  terms.sparse.resize(terms.dense.size());
  for (const std::uint32_t column : query.columns) __builtin_prefetch(&columns_[column]);

  constexpr double kCoarsestScale = 2048;
  double scale = 0.85 * UINT16_MAX / longest_row_;
  while (set_factors(query, scale / length, terms) > UINT16_MAX) {
    scale *= 0.75;
    if (scale < kCoarsestScale) {
      std::ranges::fill(sums, 1);
      return 1;  // Too many terms to count in 16 bits, so any row may be the best.
    }
  }
  sum_dense_terms({terms.dense.data(), terms.dense_count}, sums);
  add_sparse_terms({terms.sparse.data(), terms.sparse_count}, sums);
  return scale;
}

}  // namespace sang
