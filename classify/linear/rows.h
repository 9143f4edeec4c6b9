#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "classify/linear/dual.h"
#include "classify/linear/tally.h"

namespace sang {

/// Labeled vectors that may lie on other machines. A learner that asks no more than this of them
/// needs no more memory than its model does.
class Rows {
 public:
  virtual ~Rows() = default;

  [[nodiscard]] virtual Tally tally(LabelRange range, Counting counting) const = 0;
  /// `freedom` is as in `Ascent`.
  [[nodiscard]] virtual LabelBlock solve(LabelRange range, const DualProblem& problem,
                                         const LabelBlock* freedom,
                                         const Context& context) const = 0;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t column_count() const { return column_count_; }
  [[nodiscard]] const std::vector<std::size_t>& label_counts() const { return label_counts_; }

 protected:
  Rows(std::size_t size, std::size_t column_count, std::vector<std::size_t> label_counts)
      : size_(size), column_count_(column_count), label_counts_(std::move(label_counts)) {}

 private:
  std::size_t size_;
  std::size_t column_count_;
  std::vector<std::size_t> label_counts_;
};

/// Those of a dataset, which must outlive it.
class LocalRows final : public Rows {
 public:
  explicit LocalRows(const Dataset& data)
      : Rows(data.size(), data.column_count, data.label_counts()), data_(data) {}

  [[nodiscard]] Tally tally(LabelRange range, Counting counting) const override {
    return count_by_label(data_, range, counting);
  }

  [[nodiscard]] LabelBlock solve(LabelRange range, const DualProblem& problem,
                                 const LabelBlock* freedom, const Context& context) const override {
    LabelBlock weights(column_count(), range.size);
    const Array<Lanes> duals(size());
    ascend_dual(data_, problem, {range, weights, duals, label_counts(), freedom}, context);
    return weights;
  }

 private:
  const Dataset& data_;
};

}  // namespace sang
