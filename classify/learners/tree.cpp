#include <algorithm>

#include "classify/trees/tree_model.h"

namespace sang {
namespace {

using trees::Algorithm;

Fit prepare_tree(const Settings& settings) {
  const std::vector<std::string> names(trees::kAlgorithmNames.begin(),
                                       trees::kAlgorithmNames.end());
  const auto algorithm = static_cast<Algorithm>(
      std::ranges::find(names, settings.choice("algorithm", names)) - names.begin());
  const std::size_t usual_leaf = algorithm == Algorithm::id3 ? 1 : 2;
  const trees::Options options{
      .algorithm = algorithm,
      .min_leaf = static_cast<double>(settings.is_auto("min-leaf") ? usual_leaf
                                                                   : settings.count("min-leaf")),
      .depth = settings.count("depth"),
      .prune = settings.flag("prune"),
      .confidence = settings.positive("confidence"),
      .significance = settings.share("significance"),
      .terms = settings.count("terms")};
  if (options.depth > trees::kDeepest)
    settings.reject("depth", "at most " + std::to_string(trees::kDeepest));
  if (options.confidence > 0.5) settings.reject("confidence", "at most 0.5");
  return [=](const Dataset& data, const Context& context) {
    return std::make_unique<trees::TreeModel>(data, options, context);
  };
}

std::unique_ptr<const Model> load_tree(ArchiveReader& archive) {
  return std::make_unique<trees::TreeModel>(archive);
}

}  // namespace

Learner tree_learner() {
  return {
      .info = {"tree",
               "a decision tree",
               {{"algorithm", "c45", "c45, id3, cart or chaid"},
                {"min-leaf", "auto",
                 "the fewest rows in two branches of a test; auto is 2, or 1 for id3"},
                {"depth", std::to_string(trees::kDeepest), "the most tests on the way to a leaf"},
                {"prune", "true", "false keeps a c45 or cart tree as it grew"},
                {"confidence", "0.25", "lower prunes a c45 tree, and any tree's rules, more"},
                {"significance", "0.05", "the p-value below which chaid splits"},
                {"terms", "2000", "how many terms may be tested, by their gain"}}},
      .vectors = presence_vectors(),
      .prepare = prepare_tree,
      .load = load_tree,
      .takes_columns = true,
      .is_tuned = false};
}

}  // namespace sang
