#include "classify/trees/tree_model.h"

#include <utility>

#include "classify/tables/conditions.h"
#include "classify/trees/grow.h"
#include "classify/trees/rules.h"

namespace sang::trees {
namespace {

// Returns the doubt: the share that one more row would have in the leaves, so that a small one is
// less sure.
double add_leaves(const Node& start, std::span<const float> values, double weight,
                  std::span<float> shares) {
  const Node* node = &start;
  while (!node->is_leaf()) {
    const std::uint32_t branch = node->split.branch(values[node->split.column]);
    if (branch == Split::kNoBranch) break;
    if (branch == Split::kEveryBranch) {
      const std::vector<double> parts = node->shares();
      double doubt = 0;
      for (std::size_t i = 0; i < parts.size(); ++i)
        doubt += add_leaves(node->children[i], values, weight * parts[i], shares);
      return doubt;
    }
    node = &node->children[branch];
  }
  const double size = node->mix.weight();
  for (const auto& [label, rows] : node->mix.parts) shares[label] += weight * rows / size;
  return weight / (size + 1);
}

}  // namespace

TreeModel::TreeModel(const Dataset& data, const Options& options, const Context& context)
    : algorithm_(options.algorithm),
      confidence_(options.confidence),
      first_term_(data.table.size()),
      root_(learn_tree(data, options, context)) {
  keep_names(root_, data);
}

void TreeModel::keep_names(const Node& node, const Dataset& data) {
  if (node.is_leaf()) return;
  const std::uint32_t column = node.split.column;
  if (!tested_.contains(column))
    tested_[column] =
        column < first_term_ ? data.table[column] : TableColumn{term_at(data, column)};
  for (const Node& child : node.children) keep_names(child, data);
}

TreeModel::TreeModel(ArchiveReader& archive)
    : algorithm_(archive.number<Algorithm>()),
      confidence_(archive.number<double>()),
      first_term_(archive.number<std::uint64_t>()),
      root_(Node::load(archive)) {
  for (auto left = archive.number<std::uint64_t>(); left > 0; --left) {
    const auto column = archive.number<std::uint32_t>();
    tested_[column] = {archive.text(), archive.number<TableColumn::Kind>(), archive.texts()};
  }
}

void TreeModel::save(ArchiveWriter& archive) const {
  archive.number(algorithm_);
  archive.number(confidence_);
  archive.number(first_term_);
  root_.save(archive);
  archive.number<std::uint64_t>(tested_.size());
  for (const auto& [number, column] : tested_) {
    archive.number(number);
    archive.text(column.name);
    archive.number(column.kind);
    archive.texts(column.categories);
  }
}

void TreeModel::score(const SparseRow& row, std::span<float> scores) const {
  thread_local std::vector<float> values;  // All zero between calls.
  if (!tested_.empty())
    values.resize(std::max<std::size_t>(values.size(), tested_.rbegin()->first + 1));
  const auto set = [&](auto value_at) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row.columns[i] < values.size()) values[row.columns[i]] = value_at(i);
    }
  };
  std::ranges::fill(scores, 0);
  set([&](std::size_t i) { return row.values[i]; });
  const double doubt = add_leaves(root_, values, 1, scores);
  set([](std::size_t) { return 0.0F; });
  for (float& score : scores) score = std::log((1 - doubt) * score + doubt / scores.size());
}

Condition TreeModel::condition_of(const Branch& branch) const {
  const TableColumn& column = tested_.at(branch.column);
  if (branch.column >= first_term_)
    return {branch.holds(0) ? Condition::Kind::lacks : Condition::Kind::has, column.name};
  if (branch.categories.empty()) return range_of(column.name, branch.above, branch.up_to);
  Condition condition{Condition::Kind::one_of, column.name};
  for (const float category : branch.categories)
    condition.categories.push_back(column.categories[static_cast<std::size_t>(category)]);
  return condition;
}

void TreeModel::describe(const Node& node, std::optional<Condition> condition,
                         const std::vector<std::string>& labels, DecisionTree& tree) const {
  const std::size_t position = tree.nodes.size();
  tree.nodes.push_back({std::move(condition), labels[node.mix.commonest().label], node.mix.weight(),
                        node.mix.errors()});
  for (const auto& [label, rows] : node.mix.parts) tree.nodes.back().labels[labels[label]] = rows;
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    // Having a term is the short branch, and reads best first.
    const std::size_t branch = node.split.column >= first_term_ ? 1 - i : i;
    tree.nodes[position].children.push_back(tree.nodes.size());
    describe(node.children[branch], condition_of({node.split, branch}), labels, tree);
  }
}

DecisionTree TreeModel::describe(const std::vector<std::string>& labels) const {
  DecisionTree tree{kAlgorithmNames.at(static_cast<std::size_t>(algorithm_))};
  describe(root_, std::nullopt, labels, tree);
  return tree;
}

std::vector<DecisionTree::Rule> TreeModel::rules(const Dataset& data,
                                                 const Context& context) const {
  const RuleSet found = derive_rules(root_, data, confidence_, context);
  std::vector<DecisionTree::Rule> rules;
  for (const Rule& rule : found.rules) {
    rules.push_back({{}, data.label_names[rule.label], rule.rows, rule.errors});
    for (const std::uint32_t branch : rule.conditions)
      rules.back().conditions.push_back(condition_of(found.branches[branch]));
  }
  return rules;
}

}  // namespace sang::trees
