#include "classify/tables/table_recipe.h"

#include "classify/tables/measures.h"

namespace sang {

Recipe for_table(Recipe recipe) {
  const Learner& learner = *recipe.learner;
  recipe.character_grams = false;
  recipe.vectors.scaling = learner.takes_columns ? Scaling::raw : learner.on_tables.scaling;
  recipe.settings.insert(learner.on_tables.settings.begin(), learner.on_tables.settings.end());
  return recipe;
}

std::vector<bool> selected_columns(const Dataset& counts, const Recipe& recipe,
                                   const Context& context) {
  if (!recipe.given.select) return {};
  std::vector<Measures> measures = measure_columns(counts, context);
  for (std::size_t column = 0; column < measures.size() && !recipe.vectors.pairs; ++column) {
    if (counts.terms->is_pair(column)) measures[column].gain = -1;
  }
  std::vector<bool> kept(counts.column_count);
  for (const std::uint32_t column : best_columns(measures, &Measures::gain, *recipe.given.select))
    kept[column] = true;
  return kept;
}

}  // namespace sang
