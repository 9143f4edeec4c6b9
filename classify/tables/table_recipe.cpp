#include "classify/tables/table_recipe.h"

#include "classify/tables/measures.h"

namespace sang {

Recipe for_table(Recipe recipe) {
  const std::string& name = recipe.learner->info.name;
  recipe.character_grams = false;
  if (recipe.learner->takes_columns) {
    recipe.vectors.scaling = Scaling::raw;
  } else if (name == "svm" || name == "logistic" || name == "perceptron" || name == "centroid" ||
             name == "mlp") {
    recipe.vectors.scaling = Scaling::standard;
  }
  // A table has far fewer columns than rows, so it needs less holding back than text does.
  if (name == "svm") recipe.settings.insert({{"c", "10"}, {"balanced", "false"}});
  if (name == "knn") recipe.settings.insert({{"k", "5"}, {"metric", "euclidean"}});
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
