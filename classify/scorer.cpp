#include "classify/scorer.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "classify/semi/guesses.h"
#include "classify/tables/table_recipe.h"
#include "index/data/character_grams.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

double lead_of(std::span<const float> scores, std::size_t label) {
  const double others = std::accumulate(scores.begin(), scores.end(), 0.0) - scores[label];
  return scores[label] - others / static_cast<double>(scores.size() - 1);
}

bool has_no_value(std::string_view cells) {
  CellReader reader(cells);
  for (Cell cell; reader.next(cell);) {
    if (!cell.is_missing()) return false;
  }
  return reader.absent() == Absent::missing;
}

}  // namespace

Error no_words() {
  return Error(
      "the labeled documents have no words, or only stopwords. `sang text` shows what is read.");
}

Scorer Scorer::fit(const Dataset& counts, const Recipe& wanted, const Context& context,
                   const std::function<void()>& meanwhile) {
  const Recipe recipe = counts.table.empty() ? wanted : for_table(wanted);
  std::optional<Dataset> expanded;
  const Dataset& data =
      recipe.character_grams ? expanded.emplace(with_character_grams(counts)) : counts;
  const Features features =
      Features::fit(data, recipe.vectors, context, selected_columns(data, recipe, context));
  if (features.columns.empty()) throw no_words();
  Dataset vectors = features.vectors(data, context);

  std::shared_ptr<const Model> model;
  const auto learn = [&] {
    if (std::ranges::any_of(vectors.labels, &std::vector<std::uint32_t>::empty)) {
      vectors.labels = guess_labels(counts, vectors, recipe, context);
      vectors = vectors.labeled();
    }
    if (recipe.learner->takes_columns)
      vectors.terms = std::make_shared<Terms>(features.terms(data));
    model = recipe.fit(vectors, context);
  };
  std::optional<Vectorizer> vectorizer;
  const auto list_terms = [&] {
    vectorizer.emplace(data.terms->subset(features.columns), features.weigher,
                       recipe.character_grams);
  };
  side_by_side(context, {learn, meanwhile, list_terms});
  return {std::move(*vectorizer), std::move(model)};
}

Scorer::Scorer(const Learner& learner, ArchiveReader& archive)
    : vectorizer_(archive), model_(learner.load(archive)) {}

void Scorer::save(ArchiveWriter& archive) const {
  vectorizer_.save(archive);
  model_->save(archive);
}

Scorer::Coverage Scorer::score(const HashVector& terms, std::span<float> scores) const {
  thread_local RowBuffer vector;
  const float share = vectorizer_.vectorize(terms, vector);
  model_->score(vector.view(), scores);
  const bool is_row = vectorizer_.table() != nullptr && !terms.cells.empty();
  if (is_row && terms.hashes.empty() && has_no_value(terms.cells)) return {0, 0};
  return {vector.columns.size() + (is_row ? 1 : 0), share};
}

std::vector<double> Scorer::weigh_terms(const HashVector& terms, std::size_t label,
                                        std::size_t label_count) const {
  std::vector<float> scores(label_count);
  const auto lead = [&](const SparseRow& row) {
    model_->score(row, scores);
    return lead_of(scores, label);
  };
  const double lead_of_nothing = lead({});

  RowBuffer vector;
  vectorizer_.vectorize(terms, vector);
  const auto origins = vectorizer_.origins(terms);
  std::vector<double> weights(terms.hashes.size());
  for (std::size_t i = 0; i < vector.columns.size(); ++i) {
    constexpr float kOne = 1;
    const double weight =
        vector.values[i] * (lead({{&vector.columns[i], 1}, {&kOne, 1}, {}}) - lead_of_nothing);
    const auto sharers = std::ranges::equal_range(origins, vector.columns[i], {},
                                                  [](const auto& origin) { return origin.first; });
    for (const auto& [feature, term] : sharers) weights[term] += weight / sharers.size();
  }
  return weights;
}

std::vector<WeightedTerm> Scorer::weigh_cells(const HashVector& terms, std::size_t label,
                                              std::size_t label_count) const {
  if (vectorizer_.table() == nullptr) return {};
  std::vector<float> scores(label_count);
  static_cast<void>(score(terms, scores));
  const double lead = lead_of(scores, label);
  std::vector<WeightedTerm> weights;
  HashVector without = terms;
  CellReader reader(terms.cells);
  for (Cell cell; reader.next(cell);) {
    if (cell.is_missing()) continue;
    std::string alone;
    start_cells(Absent::missing, alone);
    append_cell(cell, alone);
    without.cells = terms.cells;
    append_cell({cell.column, cell.position, cell.kind}, without.cells);  // The later one holds.
    static_cast<void>(score(without, scores));
    weights.push_back(
        {std::string(cell.column) + "=" + title_of_cells(alone), lead - lead_of(scores, label)});
  }
  return weights;
}

}  // namespace sang
