#include "classify/semi/guesses.h"

#include <algorithm>

#include "index/data/features.h"

namespace sang {
namespace {

// The vectors of one of the two views.
Dataset view_of(const Dataset& counts, const Recipe& recipe, bool second, const Context& context) {
  VectorSettings settings = recipe.vectors;
  const std::optional<Place> place = recipe.semi.second_view;
  for (std::size_t i = 0; place && i < kPlaces; ++i) {
    const bool is_second = static_cast<Place>(i) == place;
    settings.places[i] = is_second != second ? 0 : is_second ? 1 : settings.places[i];
  }
  // Counts are copied so that those of the other view can be zero.
  const SparseMatrix all = SparseMatrix::copy_of(counts.rows, counts.column_count);
  const Array<float> values(all.values.size());
  std::vector<std::vector<Mark>> marks(counts.size());
  Dataset view = counts;
  for (std::size_t row = 0; row < counts.size(); ++row) {
    const SparseRow& whole = counts.rows[row];
    const auto is_own = [&](std::size_t i) {
      return (counts.terms->hashes[whole.columns[i]] >> 63 != 0) == second;
    };
    const std::span<float> kept = values.subspan(all.offsets[row], whole.size());
    for (std::size_t i = 0; i < whole.size(); ++i)
      kept[i] = (place ? !second : is_own(i)) ? whole.values[i] : 0;
    for (const Mark mark : whole.marks) {
      if (place || is_own(mark.term())) marks[row].push_back(mark);
    }
    view.rows[row] = {whole.columns, kept, marks[row]};
  }
  const Features features = Features::fit(view, settings, context);
  if (features.columns.empty()) {
    throw Error(std::string("no document has any word in the ") + (second ? "second" : "first") +
                " view. Choose others with --views; random suits any text.");
  }
  return features.vectors(view, context);
}

}  // namespace

RowLabels guess_labels(const Dataset& counts, const Dataset& vectors, const Recipe& recipe,
                       const Context& context) {
  switch (recipe.semi.method) {
    case Semi::em:
      return guess_by_em(counts, recipe.semi, context);
    case Semi::self:
      return guess_by_teaching({vectors}, recipe, context);
    case Semi::co:
      return guess_by_teaching(
          {view_of(counts, recipe, false, context), view_of(counts, recipe, true, context)}, recipe,
          context);
    case Semi::none:
      break;
  }
  return counts.labels;
}

}  // namespace sang
