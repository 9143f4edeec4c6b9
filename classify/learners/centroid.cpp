// Rocchio's classifier: a label is the mean of its rows, less some of the mean of the others, and a
// score is the row's cosine with that.

#include <algorithm>
#include <cmath>

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

LabelBlock fit_centroid(const Rows& data, LabelRange range, double repel) {
  const Tally tally = data.tally(range, Counting::values);
  const std::vector<std::size_t>& counts = data.label_counts();
  std::array<double, kBlockLabels> squares{};
  tally.for_each_cell([&](float& own, float all, std::size_t i) {
    const std::size_t rows = counts[range.first + i];
    const double others = std::max<std::size_t>(data.size() - rows, 1);
    own = std::max(own / static_cast<double>(rows) - repel * (all - own) / others, 0.0);
    squares[i] += static_cast<double>(own) * own;
  });
  tally.for_each_cell([&](float& cell, float, std::size_t i) { cell /= std::sqrt(squares[i]); });
  return tally.cells;
}

FitRows prepare_centroid(const Settings& settings) {
  const double repel = settings.share("repel");
  return fit_by_blocks([=](const Rows& data, LabelRange range, const Context&) {
    return fit_centroid(data, range, repel);
  });
}

}  // namespace

Learner centroid_learner() {
  return {.info = {"centroid",
                   "nearest centroid (Rocchio)",
                   {{"repel",
                     "0.5",
                     "how much of the other labels' mean is taken away",
                     {"0", "0.5", "1"}}}},
          .vectors = classifier_vectors(),
          .prepare = on_one_machine<prepare_centroid>,
          .load = load_linear,
          .prepare_for_rows = prepare_centroid,
          .on_tables = {Scaling::standard}};
}

}  // namespace sang
