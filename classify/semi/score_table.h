#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "classify/learner.h"

namespace sang {

/// A number for each row and label.
class ScoreTable {
 public:
  ScoreTable(std::size_t rows, std::size_t labels) : labels_(labels), values_(rows * labels) {}
  /// What `model` gives the rows of `vectors`.
  ScoreTable(const Model& model, const Dataset& vectors, const Context& context);

  [[nodiscard]] std::size_t size() const { return values_.size() / labels_; }
  [[nodiscard]] std::size_t label_count() const { return labels_; }
  [[nodiscard]] std::span<float> operator[](std::size_t row) {
    return std::span(values_).subspan(row * labels_, labels_);
  }
  [[nodiscard]] std::span<const float> operator[](std::size_t row) const {
    return std::span(values_).subspan(row * labels_, labels_);
  }

  /// Gives each row a mean of 0, and the whole a variance of 1, so that any learner's scores can be
  /// added to another's.
  void standardize();
  void add(const ScoreTable& other, float factor);

 private:
  std::size_t labels_;
  std::vector<float> values_;
};

}  // namespace sang
