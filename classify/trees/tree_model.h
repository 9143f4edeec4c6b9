#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classify/learner.h"
#include "classify/trees/branch.h"
#include "classify/trees/options.h"
#include "sang/decision_tree.h"

namespace sang::trees {

/// A tree, with the names of the columns that it tests and of no others.
class TreeModel final : public Model {
 public:
  TreeModel(const Dataset& data, const Options& options, const Context& context);
  explicit TreeModel(ArchiveReader& archive);
  void save(ArchiveWriter& archive) const override;

  /// The logarithm of each label's share in the row's leaf, or leaves if it lacks a tested value.
  void score(const SparseRow& row, std::span<float> scores) const override;

  /// All but the rules.
  [[nodiscard]] DecisionTree describe(const std::vector<std::string>& labels) const;
  /// `data` has the rows that it learned from.
  [[nodiscard]] std::vector<DecisionTree::Rule> rules(const Dataset& data,
                                                      const Context& context) const;

 private:
  void keep_names(const Node& node, const Dataset& data);
  [[nodiscard]] Condition condition_of(const Branch& branch) const;
  void describe(const Node& node, std::optional<Condition> condition,
                const std::vector<std::string>& labels, DecisionTree& tree) const;

  Algorithm algorithm_;
  double confidence_;
  std::uint64_t first_term_;
  Node root_;
  std::map<std::uint32_t, TableColumn> tested_;
};

}  // namespace sang::trees
