#include "index/neighbors/neighbor_index.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "index/data/parallel.h"
#include "index/neighbors/bound_kernels.h"
#include "index/neighbors/spread_query.h"

namespace sang {
namespace {

// How far from 1 rounding leaves the length of a normalised row.
constexpr double kUnitTolerance = 1e-6;

bool is_unit(double length) { return std::abs(length - 1) < kUnitTolerance; }

Array<const double> lengths_of(const SparseMatrix& rows, const Context& context) {
  const Array<double> lengths(rows.size());
  parallel_ranges(context, rows.size(), 1024, [&](std::size_t begin, std::size_t end, unsigned) {
    for (std::size_t row = begin; row < end; ++row)
      lengths[row] = std::sqrt(rows[row].squared_length());
  });
  return lengths;
}

// The `k` lowest costs offered so far.
class Best {
 public:
  explicit Best(std::size_t k) : k_(k) { heap_.reserve(std::min<std::size_t>(k, kTile)); }

  [[nodiscard]] bool is_full() const { return heap_.size() == k_; }
  [[nodiscard]] double worst_cost() const { return heap_.front().first; }

  void offer(double cost, std::uint32_t row) {
    if (is_full()) {
      if (std::pair(cost, row) >= heap_.front()) return;
      std::ranges::pop_heap(heap_);
      heap_.pop_back();
    }
    heap_.emplace_back(cost, row);
    std::ranges::push_heap(heap_);
  }

  [[nodiscard]] std::vector<std::pair<double, std::uint32_t>> sorted() && {
    std::ranges::sort_heap(heap_);
    return std::move(heap_);
  }

 private:
  std::size_t k_;
  std::vector<std::pair<double, std::uint32_t>> heap_;
};

}  // namespace

class NeighborIndex::Search {
 public:
  Search(const NeighborIndex& index, const NeighborQuery& query)
      : index_(index),
        query_(query),
        by_cosine_(query.metric.kind == Metric::Kind::cosine),
        length_(std::sqrt(query.vector.squared_length())),
        spread_(query.vector, index.rows_.column_count, query.metric.power),
        best_(query.k) {}

  std::vector<Neighbor> run() && {
    const bool has_direction = length_ > 0;
    if (has_direction &&
        (by_cosine_ || (query_.metric.power == 2 && index_.unit_rows_ && is_unit(length_)))) {
      score_promising_rows();
    } else if (!by_cosine_ && (has_direction || !index_.unit_rows_)) {
      for (std::uint32_t row = 0; row < index_.rows_.size(); ++row) score_if_allowed(row);
    }
    const auto best = std::move(best_).sorted();
    std::vector<Neighbor> neighbors;
    neighbors.reserve(best.size());
    for (const auto& [cost, row] : best) neighbors.push_back({row, by_cosine_ ? -cost : cost});
    return neighbors;
  }

 private:
  [[nodiscard]] bool allows(std::size_t row) const {
    return row < index_.rows_.size() && (!query_.allows || query_.allows(row));
  }

  void score_if_allowed(std::uint32_t row) {
    if (allows(row)) score(row);
  }

  // A Euclidean distance follows from a dot product in a third of the time, though less exactly.
  [[nodiscard]] bool is_surely_too_far(std::uint32_t row) const {
    if (query_.metric.power != 2 || !best_.is_full()) return false;
    const double squares = length_ * length_ + index_.lengths_[row] * index_.lengths_[row];
    return squares * (1 - kUnitTolerance) - 2 * spread_.dot(index_.rows_[row]) >
           best_.worst_cost() * best_.worst_cost();
  }

  void score(std::uint32_t row) {
    const double length = index_.lengths_[row];
    if (by_cosine_) {
      const double dot = spread_.dot(index_.rows_[row]);
      if (dot > 0) best_.offer(-std::min(1.0, dot / (length_ * length)), row);
    } else if ((length > 0 || !index_.unit_rows_) && !is_surely_too_far(row)) {
      best_.offer(spread_.distance(index_.rows_[row]), row);
    }
  }

  // The least sum that a row needs to have a chance of a place.
  [[nodiscard]] std::uint16_t least_sum(double scale) const {
    double cosine = 0;
    if (best_.is_full()) {
      const double cost = best_.worst_cost();
      cosine = by_cosine_ ? -cost : 1 - cost * cost / 2 - 8 * kUnitTolerance;
    }
    // A sum of zero is a cosine of zero, which only a distance has use for.
    return static_cast<std::uint16_t>(std::max(by_cosine_ ? 1.0 : 0.0, cosine * scale));
  }

  void score_promising_rows() {
    thread_local Array<std::uint16_t> scratch;
    const std::size_t size = index_.bounds_.padded_rows();
    if (scratch.size() < size) scratch = Array<std::uint16_t>(size);
    const std::span<std::uint16_t> sums = scratch.first(size);
    const double scale = index_.bounds_.estimate(query_.vector, length_, sums);

    // The rows with the highest bounds are nearly the answer, and set a high bar for the rest. One
    // of them is often the query itself, and not allowed.
    std::uint32_t top = reached_by(sums, query_.k + 1);
    if (top == 0) top = UINT16_MAX + 1;
    thread_local std::vector<std::uint32_t> first;
    first.clear();
    for (std::size_t row = 0; top <= UINT16_MAX && (row = find_at_least(sums, row, top)) < size;
         ++row) {
      if (allows(row)) first.push_back(row);
      __builtin_prefetch(&index_.rows_.offsets[row]);
    }
    for (const std::uint32_t row : first) index_.rows_[row].prefetch();
    for (const std::uint32_t row : first) score(row);

    if (least_sum(scale) >= top) return;
    for (std::size_t row = 0; (row = find_at_least(sums, row, least_sum(scale))) < size; ++row) {
      if (sums[row] < top) score_if_allowed(row);
    }
  }

  const NeighborIndex& index_;
  const NeighborQuery& query_;
  bool by_cosine_;
  double length_;
  SpreadQuery spread_;
  Best best_;
};

NeighborIndex::NeighborIndex(SparseMatrix rows, const Context& context)
    : rows_(std::move(rows)),
      lengths_(lengths_of(rows_, context)),
      unit_rows_(std::ranges::all_of(lengths_, [](double l) { return l == 0 || is_unit(l); })),
      bounds_(rows_, lengths_, context) {}

NeighborIndex::NeighborIndex(ArchiveReader& archive)
    : rows_(SparseMatrix::load(archive)),
      lengths_(archive.array<double>()),
      unit_rows_(archive.number<std::uint8_t>() != 0),
      bounds_(archive) {}

void NeighborIndex::save(ArchiveWriter& archive) const {
  rows_.save(archive);
  archive.array(lengths_);
  archive.number<std::uint8_t>(unit_rows_ ? 1 : 0);
  bounds_.save(archive);
}

std::vector<Neighbor> NeighborIndex::nearest(const NeighborQuery& query) const {
  if (query.k == 0) return {};
  return Search(*this, query).run();
}

}  // namespace sang
