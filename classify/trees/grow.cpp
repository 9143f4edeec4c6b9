#include "classify/trees/grow.h"

#include <utility>

#include "classify/trees/pruning.h"
#include "classify/trees/splitter.h"
#include "index/data/parallel.h"

namespace sang::trees {
namespace {

struct Grower {
  // A node that is yet to be grown.
  struct Bud {
    Node* node;
    Sample sample;
    std::size_t depth;
  };

  // Makes `node` a leaf, or gives it a test and adds its children to `buds`.
  void open(Node& node, const Sample& sample, std::size_t depth, std::vector<Bud>& buds,
            const Context& context) const {
    context.throw_if_cancelled();
    node.mix = sample.mix;
    std::optional<Split> split = depth < deepest ? splitter.choose(sample, context) : std::nullopt;
    if (!split) return;
    node.split = std::move(*split);
    node.children.resize(node.split.branches());
    const std::vector<std::uint32_t> route = columns.route(node.split, sample.cases);
    std::vector<Sample> parts =
        sample.divide(route, known_shares(sample.cases, route, node.children.size()), context);
    for (std::size_t i = 0; i < parts.size(); ++i)
      buds.push_back({&node.children[i], std::move(parts[i]), depth + 1});
  }

  // Grows `buds` and their offspring, but returns those that are not `wanted`.
  [[nodiscard]] std::vector<Bud> open_all(std::vector<Bud> buds, auto wanted,
                                          const Context& context) const {
    std::vector<Bud> left;
    while (!buds.empty()) {
      Bud bud = std::move(buds.back());
      buds.pop_back();
      if (wanted(bud.sample)) {
        open(*bud.node, bud.sample, bud.depth, buds, context);
      } else {
        left.push_back(std::move(bud));
      }
    }
    return left;
  }

  // Threads share the columns of a large node, and then take a small subtree each.
  [[nodiscard]] Node grow(const Sample& sample, const Context& context) const {
    Node root;
    std::vector<Bud> buds;
    open(root, sample, 0, buds, context);
    buds = open_all(std::move(buds), std::mem_fn(&Sample::is_large), context);
    parallel_for(
        sample.is_large() ? context : serial(context), buds.size(), [&](std::size_t i, unsigned) {
          std::vector<Bud> subtree;
          subtree.push_back(std::move(buds[i]));
          static_cast<void>(
              open_all(std::move(subtree), [](const Sample&) { return true; }, serial(context)));
        });
    return root;
  }

  const Columns& columns;
  const Splitter& splitter;
  std::size_t deepest;
};

}  // namespace

Node learn_tree(const Dataset& data, const Options& options, const Context& context) {
  const Columns columns(data);
  const Sample sample = Sample::of(data, columns, context);
  const Splitter splitter(data, columns, sample, options, context);
  const Grower grower{columns, splitter, options.depth};
  Node root = grower.grow(sample, context);
  if (options.prune && options.algorithm == Algorithm::c45)
    prune_by_errors(root, sample.cases, columns, options.confidence, context);
  if (options.prune && options.algorithm == Algorithm::cart) {
    prune_by_cost(
        root, sample, columns, [&](const Sample& some) { return grower.grow(some, context); },
        context);
  }
  return root;
}

}  // namespace sang::trees
