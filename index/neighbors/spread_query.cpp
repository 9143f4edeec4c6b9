#include "index/neighbors/spread_query.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "index/neighbors/dot_kernel.h"

namespace sang {

SpreadQuery::SpreadQuery(const SparseRow& query, std::size_t column_count, double power)
    : query_(query), power_(power) {
  thread_local Array<float> zeros;
  if (zeros.size() < column_count) zeros = Array<float>(column_count);
  dense_ = zeros;
  for (std::size_t i = 0; i < query.size(); ++i) dense_[query.columns[i]] = query.values[i];
}

SpreadQuery::~SpreadQuery() {
  for (const std::uint32_t column : query_.columns) dense_[column] = 0;
}

double SpreadQuery::dot(const SparseRow& row) const { return dot_with_dense(dense_.data(), row); }

std::vector<std::uint32_t> SpreadQuery::largest_products(const SparseRow& row,
                                                         std::size_t count) const {
  if (count == 0) return {};
  // Positive floats are in the order of their bits, so a product and its column sort as one number.
  thread_local std::vector<std::uint64_t> shared;
  shared.resize(std::max(shared.size(), row.size()));
  std::size_t size = 0;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const auto bits = std::bit_cast<std::uint32_t>(dense_[row.columns[i]] * row.values[i]);
    shared[size] = (std::uint64_t{bits} << 32) | row.columns[i];
    size += bits != 0 ? 1 : 0;
  }
  const auto last = shared.begin() + std::min(count, size);
  std::partial_sort(shared.begin(), last, shared.begin() + size, std::greater());
  return {shared.begin(), last};
}

double SpreadQuery::raised(double difference) const {
  const double size = std::abs(difference);
  if (power_ == 1) return size;
  if (power_ == 2) return size * size;
  if (power_ == 3) return size * size * size;
  return size == 0 ? 0 : std::pow(size, power_);
}

double SpreadQuery::distance(const SparseRow& row) {
  if (raised_sum_ < 0) {
    raised_sum_ = 0;
    for (const float value : query_.values) raised_sum_ += raised(value);
  }
  double sum = 0;
  double rest = raised_sum_;  // From the query's columns that the row lacks.
  for (std::size_t i = 0; i < row.size(); ++i) {
    const double value = dense_[row.columns[i]];
    sum += raised(value - row.values[i]);
    rest -= raised(value);
  }
  // Subtracting has cancelled most digits, so add up what is left instead.
  if (sum + rest < raised_sum_ * 1e-3) {
    rest = 0;
    for (const std::uint32_t column : row.columns) dense_[column] = 0;
    for (std::size_t i = 0; i < query_.size(); ++i) {
      rest += raised(dense_[query_.columns[i]]);
      dense_[query_.columns[i]] = query_.values[i];
    }
  }
  return power_ == 2 ? std::sqrt(sum + rest) : std::pow(sum + rest, 1 / power_);
}

}  // namespace sang
