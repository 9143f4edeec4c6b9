// Quinlan (1993), chapter 4.

#include <boost/math/distributions/normal.hpp>
#include <utility>

#include "classify/trees/pruning.h"
#include "classify/trees/purity.h"

namespace sang::trees {
namespace {

// Cuts the subtrees that err as much as a leaf even on their own rows. Returns the errors.
double collapse(Node& node) {
  constexpr double kSlack = 1e-3;
  double errors = 0;
  for (Node& child : node.children) errors += collapse(child);
  if (!node.is_leaf() && errors < node.mix.errors() - kSlack) return errors;
  node.make_leaf();
  return node.mix.errors();
}

constexpr std::size_t kDeepestPrunedAgain = 50;

bool is_deeper_than(const Node& node, std::size_t depth) {
  return std::ranges::any_of(node.children, [&](const Node& child) {
    return depth == 0 || is_deeper_than(child, depth - 1);
  });
}

// A node's `worth` is the errors expected of its subtree.
struct Pruner {
  // What the subtree would be worth if it got the `extra` cases too.
  [[nodiscard]] double worth_with(const Node& node, const Cases& extra) const {
    if (extra.empty()) return node.worth;
    if (node.is_leaf()) return pessimist.errors(node.mix.plus(Mix::of(extra)));
    const std::vector<Cases> parts = divide(extra, columns.route(node.split, extra), node.shares());
    double worth = node.worth + pessimist.errors(Mix::of(parts.back()));
    for (std::size_t i = 0; i < node.children.size(); ++i)
      worth += worth_with(node.children[i], parts[i]) - node.children[i].worth;
    return worth;
  }

  // Gives them to it, so that it is worth that.
  void absorb(Node& node, const Cases& extra) const {
    if (extra.empty()) return;
    node.mix = node.mix.plus(Mix::of(extra));
    if (node.is_leaf()) {
      node.worth = pessimist.errors(node.mix);
      return;
    }
    const std::vector<Cases> parts = divide(extra, columns.route(node.split, extra), node.shares());
    node.worth += pessimist.errors(Mix::of(parts.back()));
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      node.worth -= node.children[i].worth;
      absorb(node.children[i], parts[i]);
      node.worth += node.children[i].worth;
    }
  }

  // Prunes the children, and returns the largest with the cases that it does not get.
  std::pair<std::size_t, Cases> prune_children(Node& node, Cases& cases) const {
    std::vector<std::uint32_t> route = columns.route(node.split, cases);
    const std::vector<double> shares = known_shares(cases, route, node.children.size());
    const std::size_t largest = std::ranges::max_element(shares) - shares.begin();
    Cases others;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (route[i] != largest) others.push_back(cases[i]);
      if (route[i] == Split::kEveryBranch) others.back().weight *= 1 - shares[largest];
    }
    std::vector<Cases> parts = divide(cases, route, shares);
    // A tree of terms is one long chain, whose every link would hold nearly all the cases. So they
    // are let go, and put together again, unless some were cut into pieces.
    const bool are_whole = std::ranges::count(std::exchange(route, {}), Split::kEveryBranch) == 0;
    if (are_whole) cases = Cases();
    node.worth = pessimist.errors(Mix::of(parts.back()));
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      prune(node.children[i], parts[i]);
      node.worth += node.children[i].worth;
    }
    if (are_whole) {
      cases.resize(parts[largest].size() + others.size());
      std::ranges::merge(parts[largest], others, cases.begin(), is_before);
    }
    return {largest, std::move(others)};
  }

  // Leaves `cases` as they were.
  void prune(Node& node, Cases& cases) const {
    constexpr double kSlack = 0.1;  // In favour of the smaller tree.
    context.throw_if_cancelled();
    node.mix = Mix::of(cases);
    const double as_leaf = pessimist.errors(node.mix);
    while (!node.is_leaf()) {
      const auto [largest, others] = prune_children(node, cases);
      const double as_branch = worth_with(node.children[largest], others);
      if (as_leaf <= std::min(node.worth, as_branch) + kSlack) break;
      if (as_branch > node.worth + kSlack) return;
      Node raised = std::move(node.children[largest]);
      node.split = std::move(raised.split);
      node.children = std::move(raised.children);
      // A tree of terms is one long chain, and pruning all of it again for each test that goes
      // would take the square of its length.
      if (is_deeper_than(node, kDeepestPrunedAgain)) {
        node.mix = std::move(raised.mix);
        node.worth = raised.worth;
        return absorb(node, others);
      }
    }
    node.make_leaf();
    node.worth = as_leaf;
  }

  const Columns& columns;
  Pessimist pessimist;
  const Context& context;
};

}  // namespace

Pessimist::Pessimist(double confidence)
    : confidence_(confidence), deviations_(-quantile(boost::math::normal(), confidence)) {}

// Exact for no errors, and from one up the normal approximation, with a correction for continuity.
double Pessimist::errors(double weight, double seen) const {
  if (weight < kDust) return 0;
  if (seen < 1) {
    const double with_none = weight * (1 - std::pow(confidence_, 1 / weight));
    return seen < kDust ? with_none : std::lerp(with_none, errors(weight, 1), seen);
  }
  if (seen + 0.5 >= weight) return std::max(weight, seen);
  const double rate = (seen + 0.5) / weight;
  const double square = deviations_ * deviations_;
  const double spread = std::sqrt(rate * (1 - rate) / weight + square / (4 * weight * weight));
  return weight * (rate + square / (2 * weight) + deviations_ * spread) / (1 + square / weight);
}

void prune_by_errors(Node& root, Cases cases, const Columns& columns, double confidence,
                     const Context& context) {
  collapse(root);
  Pruner{columns, Pessimist(confidence), context}.prune(root, cases);
}

}  // namespace sang::trees
