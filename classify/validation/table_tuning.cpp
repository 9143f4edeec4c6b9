#include "classify/validation/table_tuning.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "classify/trust/calibrator.h"
#include "index/data/parallel.h"

namespace sang {
namespace {

// A search for neighbours scans every row, for each row that is classified.
constexpr std::size_t kMostRowsForNeighbors = 50'000;

struct Candidate {
  std::string learner;
  std::map<std::string, std::string> settings;
};

std::vector<Candidate> candidates_for(const Recipe& start, const Dataset& counts) {
  const std::string& name = start.learner->info.name;
  if (start.learner != &registry().front() || !start.given.settings.empty()) {
    if (start.given.settings.contains("c")) return {};
    std::vector<Candidate> costs;
    costs.reserve(start.learner->on_tables.costs.size());
    for (const std::string& cost : start.learner->on_tables.costs)
      costs.push_back({name, {{"c", cost}}});
    return costs;
  }
  std::vector<Candidate> candidates{
      {"logistic", {{"c", "10"}}}, {"logistic", {{"c", "100"}}}, {"nb"}, {"bayesnet"}, {"tree"}};
  if (counts.size() <= kMostRowsForNeighbors) {
    for (const char* k : {"3", "15"}) candidates.push_back({"knn", {{"k", k}}});
  }
  return candidates;
}

Recipe recipe_of(const Recipe& start, const Candidate& candidate) {
  TrainOptions options = start.given;
  options.learner = candidate.learner;
  options.settings.insert(candidate.settings.begin(), candidate.settings.end());
  return Recipe(options);
}

}  // namespace

Tuned tune_for_table(const Recipe& start, const Dataset& counts, const Validation& validation,
                     const Context& context) {
  const std::vector<Candidate> candidates = candidates_for(start, counts);
  std::vector<HeldOut> trials(candidates.size());
  std::vector<double> errors(candidates.size(), INFINITY);
  parallel_for(context, candidates.size(), [&](std::size_t i, unsigned) {
    trials[i] = validation.run(recipe_of(start, candidates[i]), serial(context));
    if (trials[i].size() == 0) return;
    const std::vector<double> of_rows = Calibrator(trials[i], counts).squared_errors(trials[i]);
    errors[i] = std::reduce(of_rows.begin(), of_rows.end());
  });
  const std::size_t best = std::ranges::min_element(errors) - errors.begin();
  if (candidates.empty() || trials[best].size() == 0) return {start};
  Tuned tuned{recipe_of(start, candidates[best]), candidates[best].settings,
              std::move(trials[best])};
  if (tuned.recipe.learner != start.learner) tuned.picked["learner"] = candidates[best].learner;
  return tuned;
}

}  // namespace sang
