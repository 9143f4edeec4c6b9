// Complement naive Bayes (Rennie, Shih, Teevan and Karger, 2003): a label scores by how badly all
// the others explain the row. That rests on about as many rows for each, however skewed they are.

#include <algorithm>
#include <cmath>

#include "classify/linear/linear_model.h"

namespace sang {
namespace {

// A weight is −ln P(term | other labels), less the part that is the same for every label.
LabelBlock fit_cnb(const Rows& data, LabelRange range, float alpha) {
  Tally tally = data.tally(range, Counting::values);
  const double added = static_cast<double>(alpha) * data.column_count();
  for (std::size_t i = 0; i < range.size; ++i) {
    tally.cells.background[i] =
        std::log((std::max(tally.total - tally.of_label[i], 0.0) + added) / (tally.total + added));
  }
  tally.for_each_cell([&](float& own, float all, std::size_t) {
    own = std::log((all + alpha) / (std::max(all - own, 0.0F) + alpha));
  });
  return tally.cells;
}

FitRows prepare_cnb(const Settings& settings) {
  const auto alpha = static_cast<float>(settings.positive("alpha"));
  return fit_by_blocks([=](const Rows& data, LabelRange range, const Context&) {
    return fit_cnb(data, range, alpha);
  });
}

}  // namespace

Learner complement_bayes_learner() {
  return {
      .info =
          {"cnb",
           "complement naive Bayes",
           {{"alpha", "0.1", "added to every term's count", {"0.01", "0.03", "0.1", "0.3", "1"}}}},
      .vectors = classifier_vectors(),
      .prepare = on_one_machine<prepare_cnb>,
      .load = load_linear,
      .prepare_for_rows = prepare_cnb};
}

}  // namespace sang
