// Breiman, Friedman, Olshen and Stone (1984), chapter 3. A node's `worth` is the price of a leaf,
// as a share of the cases, from which its subtree no longer pays.

#include <array>
#include <numeric>
#include <queue>
#include <tuple>

#include "classify/trees/pruning.h"
#include "classify/trees/purity.h"

namespace sang::trees {
namespace {

// The prunings within a subtree, the last first: the price, the errors added, the leaves removed.
using Steps = std::priority_queue<std::tuple<double, double, double>>;

// Steps that would come after the node's own are part of it. One pass so finds every weakest link.
Steps set_prices(Node& node, double total) {
  Steps steps;
  node.worth = 0;
  if (node.is_leaf()) return steps;
  double errors = node.mix.errors() / total;
  double leaves = node.children.size() - 1;
  for (Node& child : node.children) {
    errors -= child.mix.errors() / total;
    Steps more = set_prices(child, total);
    if (more.size() > steps.size()) steps.swap(more);
    for (; !more.empty(); more.pop()) steps.push(more.top());
  }
  for (; !steps.empty() && std::get<0>(steps.top()) >= errors / leaves; steps.pop()) {
    errors += std::get<1>(steps.top());
    leaves += std::get<2>(steps.top());
  }
  node.worth = errors * total > kDust ? errors / leaves : 0;
  steps.emplace(node.worth, errors, leaves);
  return steps;
}

// A price for each tree in the sequence, rising: the geometric middle of its range.
std::vector<double> prices_to_try(Steps steps) {
  std::vector<double> prices;
  double above = 1;
  for (; !steps.empty(); steps.pop()) {
    const double price = std::get<0>(steps.top());
    if (price < above * (1 - kDust))
      prices.push_back(std::sqrt(price * std::exchange(above, price)));
  }
  if (above > 0) prices.push_back(0);
  std::ranges::reverse(prices);
  return prices;
}

// The errors on held-out cases at each price, as its change from the price before.
struct Trial {
  // `node` is in the tree at the prices before `end`.
  void add(const Node& node, Cases cases, std::size_t end) {
    if (cases.empty() || end == 0) return;
    const auto count = [&](const Cases& some, std::size_t from, std::size_t to) {
      const Mix mix = Mix::of(some);
      const double errors = mix.weight() - mix.weight_of(node.mix.commonest().label);
      changes[from] += errors;
      changes[to] -= errors;
    };
    const std::size_t leaf_from =
        std::min<std::size_t>(end, std::ranges::lower_bound(prices, node.worth) - prices.begin());
    count(cases, leaf_from, end);
    if (node.is_leaf()) return;
    std::vector<Cases> parts = divide(cases, columns.route(node.split, cases), node.shares());
    cases = Cases();  // The tree may be deep.
    count(parts.back(), 0, leaf_from);
    for (std::size_t i = 0; i < node.children.size(); ++i)
      add(node.children[i], std::move(parts[i]), leaf_from);
  }

  const Columns& columns;
  std::vector<double> prices;
  std::vector<double> changes = std::vector<double>(prices.size() + 1);
};

void cut(Node& node, double price) {
  if (node.worth <= price) node.make_leaf();
  for (Node& child : node.children) cut(child, price);
}

}  // namespace

void prune_by_cost(Node& root, const Sample& sample, const Columns& columns,
                   const std::function<Node(const Sample&)>& grow, const Context& context) {
  constexpr std::size_t kFolds = 5;
  constexpr std::size_t kEnoughHeldOut = 2000;  // So a large table needs just one fold.
  if (root.is_leaf()) return;
  Trial trial{columns, prices_to_try(set_prices(root, sample.mix.weight()))};
  std::vector<std::uint32_t> route(sample.cases.size());
  for (std::size_t fold = 0, held_out = 0; fold < kFolds && held_out < kEnoughHeldOut; ++fold) {
    // Cases are in the order of their labels, so dealing them out stratifies.
    for (std::size_t i = 0; i < route.size(); ++i) route[i] = i % kFolds == fold ? 1 : 0;
    const std::vector<Sample> parts = sample.divide(route, std::array{0.0, 0.0}, context);
    Node tree = grow(parts[0]);
    set_prices(tree, parts[0].mix.weight());
    trial.add(tree, parts[1].cases, trial.prices.size());
    held_out += parts[1].cases.size();
  }
  std::vector<double> errors(trial.prices.size());
  std::partial_sum(trial.changes.begin(), trial.changes.end() - 1, errors.begin());
  std::size_t best = errors.size() - 1;
  for (std::size_t i = best; i-- > 0;) {
    if (errors[i] < errors[best] - kDust) best = i;
  }
  cut(root, trial.prices[best]);
}

}  // namespace sang::trees
