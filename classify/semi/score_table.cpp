#include "classify/semi/score_table.h"

#include <cmath>
#include <numeric>

#include "index/data/parallel.h"

namespace sang {

ScoreTable::ScoreTable(const Model& model, const Dataset& vectors, const Context& context)
    : ScoreTable(vectors.size(), vectors.label_names.size()) {
  constexpr std::size_t kRowsInAJob = 256;
  parallel_ranges(context, size(), kRowsInAJob, [&](std::size_t begin, std::size_t end, unsigned) {
    for (std::size_t row = begin; row < end; ++row) model.score(vectors.rows[row], (*this)[row]);
  });
}

void ScoreTable::standardize() {
  double squares = 0;
  for (std::size_t row = 0; row < size(); ++row) {
    const std::span<float> scores = (*this)[row];
    const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / labels_;
    for (float& score : scores) {
      score -= mean;
      squares += score * score;
    }
  }
  if (squares == 0) return;
  const auto factor = static_cast<float>(std::sqrt(values_.size() / squares));
  for (float& value : values_) value *= factor;
}

void ScoreTable::add(const ScoreTable& other, float factor) {
  for (std::size_t i = 0; i < values_.size(); ++i) values_[i] += factor * other.values_[i];
}

}  // namespace sang
